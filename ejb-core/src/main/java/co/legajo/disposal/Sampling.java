package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.SAMPLE_DRAWN;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.COMITE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.Sample;
import co.legajo.disposal.store.SampleId;
import co.legajo.disposal.store.SampleStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.RandomValues;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.retention.store.Disposicion;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** In a subseries marked for selection, a sample is kept before anything is eliminated. */
@Stateless
@UseCase
public class Sampling {
  @Inject SampleStore samples;
  @Inject SubserieStore subseries;
  @Inject ExpedienteStore expedientes;
  @Inject Outbox outbox;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** The share to keep. With no {@code semilla}, a random one is used and recorded. */
  public record NewSample(
      @NotNull SubserieId subserieId,
      @NotNull @Min(1) @Max(100) Integer porcentaje,
      @NotBlankIfGiven @Size(max = 100) @Nullable String semilla) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  @Idempotent
  public Sample draw(NewSample request) {
    Subserie rule = subseries.named(request.subserieId());
    if (rule.disposicion() != Disposicion.S) {
      throw Problem.invalid("subserie_id", "su disposición final no es selección");
    }
    Map<String, ExpedienteId> population = samples.lockPopulation(rule.id(), clock.today());
    if (population.isEmpty()) {
      throw Problem.conflict(
          "sin_poblacion",
          "La subserie no tiene expedientes con la retención vencida que falten por sortear.");
    }
    String seed = requireNonNullElse(request.semilla(), RandomValues.hex(16));
    Set<String> kept = kept(population.keySet(), seed, request.porcentaje());
    List<Sample.SampleMember> members = new ArrayList<>();
    population.forEach(
        (numero, id) -> members.add(new Sample.SampleMember(id, numero, kept.contains(numero))));
    Sample sample =
        new Sample(
            new SampleId(Uuids.next()),
            rule.id(),
            request.porcentaje(),
            seed,
            clock.now(),
            members);
    samples.add(sample);
    for (Sample.SampleMember member : members) {
      if (member.seleccionado()) {
        expedientes.lock(member.id()).keepAsSample();
        outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, member.id());
      }
    }
    audit.record(
        SAMPLE_DRAWN,
        sample.id(),
        facts()
            .id("subserie_id", rule.id())
            .number("poblacion", members.size())
            .number("seleccionados", kept.size()));
    return sample;
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE, AUDITOR})
  public Page<Sample> list(PageRequest page) {
    return samples.page(page);
  }

  /**
   * Those with the lowest SHA-256 of {@code seed:number}. The number kept is rounded up, so a
   * sample is never empty.
   */
  static Set<String> kept(Collection<String> numbers, String seed, int percent) {
    Map<String, String> byTicket = new TreeMap<>();
    numbers.forEach(number -> byTicket.put(Sha256.of(seed + ":" + number), number));
    return byTicket.values().stream()
        .limit((numbers.size() * (long) percent + 99) / 100)
        .collect(Collectors.toSet());
  }
}
