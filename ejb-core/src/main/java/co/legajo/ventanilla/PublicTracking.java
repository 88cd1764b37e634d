package co.legajo.ventanilla;

import static co.legajo.kernel.Intent.PUBLIC_WRITE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.ChannelLimits;
import co.legajo.citizen.TrackingCodes;
import co.legajo.citizen.store.Aviso;
import co.legajo.citizen.store.AvisoStore;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoPeticion;
import co.legajo.register.Attachments;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a tracking code shows of a filing. */
@Stateless
@UseCase
public class PublicTracking {
  @Inject TrackingCodes codes;
  @Inject TramiteLookup lookup;
  @Inject AvisoStore avisos;
  @Inject PublicAnswers answers;
  @Inject Attachments attachments;
  @Inject ChannelLimits limits;
  @Inject Scope scope;

  /**
   * The states that the sender is shown. Approvals and signatures are the entity's own business.
   */
  public enum Etapa implements Coded {
    EN_TRAMITE,
    EN_ESPERA,
    RESPONDIDO,
    TRASLADADO,
    DESISTIDO,
    ARCHIVADO,
    ANULADO;

    static Etapa of(Tramite tramite) {
      return Coded.find(Etapa.class, tramite.request().state())
          .orElse(tramite.waiting() ? EN_ESPERA : EN_TRAMITE);
    }
  }

  /** The open channel's limits and, for a tracking code, its {@code solicitud}. */
  public record Channel(
      String entidad, int maxArchivos, long maxBytesArchivo, @Nullable Tracked solicitud) {}

  /** How a filing stands; {@code dependencia} is the name of the office that has it. */
  public record Tracked(
      String numero,
      OffsetDateTime radicadoAt,
      EstadoRadicado estado,
      Etapa etapa,
      String nombreDependencia,
      @Nullable TipoPeticion tipoPeticion,
      @Nullable LocalDate vence,
      List<Aviso> avisos,
      PublicAnswers.@Nullable Respuesta respuesta) {}

  @Purpose(PUBLIC_WRITE)
  @Anonymous
  public Channel status(TenantSlug tenant, @Nullable String trackingCode) {
    Tracked tracked = null;
    if (trackingCode != null) {
      RadicadoId id = codes.radicadoOf(trackingCode);
      tracked = track(id);
      answers.noteReading(id, PublicAnswers.Part.TEXT);
    }
    return new Channel(scope.tenant().nombre(), limits.files(), limits.bytes(), tracked);
  }

  /**
   * The file's id comes as text, so that a suspended entity answers a malformed one no differently.
   */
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
    answers.noteReading(id, PublicAnswers.Part.FILE);
    return download;
  }

  private Tracked track(RadicadoId id) {
    Radicado radicado = lookup.unchecked(id);
    Tramite tramite = lookup.of(radicado).orElseThrow();
    return new Tracked(
        radicado.numero(),
        radicado.radicadoAt(),
        radicado.estado(),
        Etapa.of(tramite),
        tramite.office().nombre(),
        radicado.tipoPeticion(),
        radicado.vence(),
        avisos.of(id),
        answers.to(id).orElse(null));
  }
}
