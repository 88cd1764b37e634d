package co.legajo.damage;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.damage.store.EstadoFallo;
import co.legajo.damage.store.FailureStore;
import co.legajo.damage.store.Lugar;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.LinkStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a download does when stored bytes cannot be read, or do not match their hash. */
@ApplicationScoped
public class DamageReports {
  private static final Duration RETRY_AFTER = Duration.ofSeconds(10);

  @Inject FailureStore failures;
  @Inject LinkStore links;
  @Inject ExpedienteStore expedientes;
  @Inject Outbox outbox;

  public static Problem noSoundCopy() {
    return new Problem(
        500,
        "sin_copia_integra",
        "El archivo está dañado y no queda una copia íntegra. Hay que recuperarlo de un respaldo.");
  }

  /** Copies that are missing because their owner is being destroyed are not damage. */
  public boolean beingDestroyed(Identifier owner) {
    if (owner instanceof RadicadoId radicado) {
      return links.beingDestroyed(radicado);
    }
    return owner instanceof ExpedienteId expediente && expedientes.beingDestroyed(expediente);
  }

  /** Whether a copy has been found damaged and is not repaired. */
  boolean includes(Identifier copy) {
    return failures.openOf(List.of(copy)).stream()
        .anyMatch(failure -> failure.lugar() != Lugar.SEGUNDA_COPIA);
  }

  /** Queues a check of the copy, and returns the refusal for whoever asked for it. */
  Problem suspect(Identifier copy) {
    Optional<Identifier> owner = failures.ownerOf(copy);
    if (owner.isEmpty()) {
      return Problem.destroyed("El archivo fue eliminado al terminar su retención.");
    }
    if (beingDestroyed(owner.get())) {
      return Problem.conflict("disposicion_en_curso", "El archivo se está eliminando.");
    }
    outbox.emitUnlessWaiting(EventType.COPY_SUSPECTED, copy);
    if (failures.openOf(List.of(copy)).stream()
        .anyMatch(failure -> failure.estado() == EstadoFallo.SIN_COPIA)) {
      return noSoundCopy();
    }
    return new Problem(
            503,
            "archivo_danado",
            "El archivo no se pudo leer o no coincide con su huella. Se intentará repararlo desde otra copia.")
        .retryAfter(RETRY_AFTER)
        .lasting();
  }
}
