package co.legajo.citizen;

import static co.legajo.kernel.Intent.PUBLIC_READ;
import static co.legajo.kernel.Intent.PUBLIC_WRITE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.store.Aviso;
import co.legajo.citizen.store.AvisoStore;
import co.legajo.citizen.store.Politica;
import co.legajo.citizen.store.PoliticaStore;
import co.legajo.content.Attachments;
import co.legajo.content.store.RadicadoId;
import co.legajo.filing.FilingSettings;
import co.legajo.filing.store.EstadoRadicado;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.RadicadoStore;
import co.legajo.filing.store.TipoPeticion;
import co.legajo.filing.store.Visibility;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import jakarta.ejb.Stateless;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the public needs before and after filing. In a suspension only the entity's name and its
 * notice stay up.
 */
@Stateless
@UseCase
public class Ventanilla {
  @Inject PoliticaStore politicas;
  @Inject TrackingCodes codes;
  @Inject AvisoStore avisos;
  @Inject Progress progress;
  @Inject Attachments attachments;
  @Inject RadicadoStore radicados;
  @Inject DependenciaStore offices;
  @Inject SettingStore settings;
  @Inject ChannelLimits limits;
  @Inject @Any Instance<Answers> answers;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** An entity as the public sees it; {@code canalAbierto} is false while it is suspended. */
  public record PublicEntity(String nombre, String zona, LocalDate hoy, boolean canalAbierto) {}

  /** A kind of petition, and its term in this entity. */
  public record Term(TipoPeticion tipoPeticion, int diasHabiles) {}

  /** The open channel's limits and, for a tracking code, its {@code solicitud}. */
  public record Channel(
      String entidad, int maxArchivos, long maxBytesArchivo, @Nullable Tracked solicitud) {}

  /** How a filing stands; {@code dependencia} is the name of the office that has it. */
  public record Tracked(
      String numero,
      OffsetDateTime radicadoAt,
      EstadoRadicado estado,
      Progress.Etapa etapa,
      String nombreDependencia,
      @Nullable TipoPeticion tipoPeticion,
      @Nullable LocalDate vence,
      List<Aviso> avisos,
      Answers.@Nullable Respuesta respuesta) {}

  @Purpose(PUBLIC_READ)
  @Anonymous
  public PublicEntity entity(TenantSlug tenant) {
    TenantRef entity = scope.tenant();
    return new PublicEntity(
        entity.nombre(), entity.zone().getId(), clock.today(), entity.operative());
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  public Politica politica(TenantSlug tenant, @Nullable Integer version) {
    return politicas.find(version, scope.zone()).orElseThrow(Problem::notFound);
  }

  @Purpose(PUBLIC_WRITE)
  @Anonymous
  public Page<Term> terms(TenantSlug tenant) {
    FilingSettings filing = FilingSettings.read(settings);
    return Page.whole(
        Arrays.stream(TipoPeticion.values())
            .map(tipo -> new Term(tipo, filing.days(tipo)))
            .toList());
  }

  @Purpose(PUBLIC_WRITE)
  @Anonymous
  public Channel status(TenantSlug tenant, @Nullable String trackingCode) {
    Tracked tracked = null;
    if (trackingCode != null) {
      RadicadoId id = codes.radicadoOf(trackingCode);
      tracked = track(id);
      answers.forEach(source -> source.noteReading(id, Answers.Part.TEXT));
    }
    return new Channel(scope.tenant().nombre(), limits.files(), limits.bytes(), tracked);
  }

  /** The id comes as text, so that a closed channel answers alike whatever it is. */
  @Purpose(PUBLIC_WRITE)
  @Anonymous
  public Download answerFile(TenantSlug tenant, @Nullable String trackingCode, String file) {
    RadicadoId id = codes.radicadoOf(requireNonNullElse(trackingCode, ""));
    Download download =
        Stream.ofNullable(track(id).respuesta())
            .flatMap(answer -> answer.anexos().stream())
            .filter(anexo -> anexo.id().value().toString().equalsIgnoreCase(file))
            .findFirst()
            .map(anexo -> attachments.download(anexo.file()))
            .orElseThrow(Problem::notFound);
    answers.forEach(source -> source.noteReading(id, Answers.Part.FILE));
    return download;
  }

  private Tracked track(RadicadoId id) {
    Radicado radicado = radicados.get(id, Visibility.ALL, scope.zone());
    return new Tracked(
        radicado.numero(),
        radicado.radicadoAt(),
        radicado.estado(),
        progress.of(radicado),
        offices.named(radicado.dependencia()).nombre(),
        radicado.tipoPeticion(),
        radicado.vence(),
        avisos.of(id, scope.zone()),
        answers.stream().flatMap(source -> source.to(id).stream()).findFirst().orElse(null));
  }
}
