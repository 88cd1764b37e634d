package co.legajo.worklist;

import co.legajo.disposal.Decision;
import co.legajo.disposal.store.DisposalFacts;
import co.legajo.disposal.store.Motivo;
import co.legajo.kernel.store.Coded;
import java.time.LocalDate;
import java.util.Set;

/** What will really become of an expediente, which is not always what its subseries says. */
public enum DestinoFinal implements Coded {
  DERECHOS_HUMANOS,
  ARCHIVO_HISTORICO,
  CONSERVACION_TOTAL,
  /** A draw kept it. */
  MUESTRA,
  /** Its paper was imported twice, and the other record is kept forever. */
  DUPLICADO_CONSERVADO,
  /** A draw has yet to decide. */
  SELECCION,
  ELIMINACION;

  /** From the reasons of {@link Decision} that time does not take away. */
  static DestinoFinal of(DisposalFacts file, LocalDate today) {
    Set<Motivo> reasons = Decision.against(file, today);
    if (reasons.contains(Motivo.DDHH)) {
      return DERECHOS_HUMANOS;
    }
    if (reasons.contains(Motivo.SELECCIONADO)) {
      return MUESTRA;
    }
    if (reasons.contains(Motivo.ARCHIVO_HISTORICO)) {
      return ARCHIVO_HISTORICO;
    }
    if (reasons.contains(Motivo.CONSERVACION_TOTAL)) {
      return CONSERVACION_TOTAL;
    }
    if (file.twins().stream().anyMatch(twin -> of(twin, today).forever())) {
      return DUPLICADO_CONSERVADO;
    }
    return reasons.contains(Motivo.MUESTRA_PENDIENTE) ? SELECCION : ELIMINACION;
  }

  private boolean forever() {
    return this != SELECCION && this != ELIMINACION;
  }
}
