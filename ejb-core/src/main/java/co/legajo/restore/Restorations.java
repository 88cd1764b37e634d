package co.legajo.restore;

import static co.legajo.audit.store.AuditAction.NUMBERS_CONFIRMED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.outage.store.Causa;
import co.legajo.outage.store.RestorationStore;
import co.legajo.register.NumberReservations;
import co.legajo.register.Sequence;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows what a restore left pending, and lets an ADMIN resume numbering. */
@Stateless
@UseCase
public class Restorations {
  @Inject RestorationStore restorations;
  @Inject NumberReservations reservations;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** {@code holds_perdidos} are the expedientes that got a hold which the database had lost. */
  public record RestorationView(
      boolean pendiente,
      @Nullable OffsetDateTime detectadaAt,
      List<Causa> causas,
      List<ExpedienteId> holdsPerdidos,
      List<Sequence> numeracion) {}

  /** This year's next number, by sequence. One that is left out resumes at its minimum. */
  public record NextNumbers(@Nullable Map<String, Integer> siguientes) {}

  @Purpose(OPERATE)
  @Allow({ADMIN, ARCHIVISTA, AUDITOR})
  public RestorationView read() {
    RestorationStore.Pending found = restorations.pending().orElse(null);
    if (found == null) {
      return new RestorationView(false, null, List.of(), List.of(), List.of());
    }
    List<Sequence> sequences = reservations.sequences(clock.now().getYear());
    return new RestorationView(true, found.since(), found.causes(), found.lostHolds(), sequences);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public NextNumbers confirm(NextNumbers request) {
    OffsetDateTime now = clock.now();
    Optional<RestorationStore.Pending> pending = restorations.pending();
    if (pending.isEmpty() || !restorations.confirm(now.toInstant())) {
      throw Problem.conflict(
          "sin_restauracion_pendiente",
          "La numeración de la entidad no espera ninguna confirmación.");
    }
    boolean bounded = Causa.ledgerIsWhole(pending.get().causes());
    Map<String, Integer> stated = requireNonNullElse(request.siguientes(), Map.of());
    Map<String, Integer> next = new TreeMap<>();
    Facts facts = facts().number("anio", now.getYear());
    for (Sequence sequence : reservations.sequences(now.getYear())) {
      int number = sequence.next(stated.get(sequence.serie()), bounded);
      next.put(sequence.serie(), number);
      facts.nested(
          sequence.serie(),
          facts()
              .number("ultimo_registrado", sequence.ultimoRegistrado())
              .number("siguiente", number));
    }
    if (!next.keySet().containsAll(stated.keySet())) {
      throw Problem.invalid(
          "siguientes", "solo admite las series " + String.join(", ", next.keySet()));
    }
    next.forEach((serie, number) -> reservations.resumeAt(serie, number, now));
    audit.record(NUMBERS_CONFIRMED, null, facts);
    return new NextNumbers(next);
  }
}
