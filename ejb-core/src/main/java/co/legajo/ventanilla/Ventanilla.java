package co.legajo.ventanilla;

import static co.legajo.kernel.Intent.PUBLIC_READ;
import static co.legajo.kernel.Intent.PUBLIC_WRITE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.ChannelLimits;
import co.legajo.citizen.TrackingCodes;
import co.legajo.citizen.store.Aviso;
import co.legajo.citizen.store.AvisoStore;
import co.legajo.citizen.store.Politica;
import co.legajo.citizen.store.PoliticaStore;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoPeticion;
import co.legajo.register.FilingSettings;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the public needs before and after filing, including what a tracking code shows. In a
 * suspension only the entity's name and its notice stay up.
 */
@Stateless
@UseCase
public class Ventanilla {
  @Inject PoliticaStore politicas;
  @Inject SettingStore settings;
  @Inject Scope scope;
  @Inject BusinessClock clock;
  @Inject TrackingCodes codes;
  @Inject TramiteLookup lookup;
  @Inject AvisoStore avisos;
  @Inject PublicAnswers answers;
  @Inject ChannelLimits limits;

  /** An entity as the public sees it; {@code canalAbierto} is false while it is suspended. */
  public record PublicEntity(String nombre, String zona, LocalDate hoy, boolean canalAbierto) {}

  /** A kind of petition, and its term in this entity. */
  public record Term(TipoPeticion tipoPeticion, int diasHabiles) {}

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
    return politicas.find(version).orElseThrow(Problem::notFound);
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
      answers.noteTextRead(id);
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
    return answers.download(lookup.unchecked(id).id(), file);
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
