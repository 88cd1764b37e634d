package co.legajo.inventory;

import co.legajo.inventory.store.TipoTransferencia;
import co.legajo.kernel.store.Coded;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.ExpedienteView;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Why an expediente may not be transferred. */
public enum Impediment implements Coded {
  NO_CERRADO,
  /** It is not in the archive that this kind of transfer starts from. */
  OTRA_FASE,
  SIN_FECHA,
  RETENCION_VIGENTE,
  /** Only what is kept forever goes to the historical archive. */
  NO_PERMANENTE,
  PRESTADO,
  EN_OTRA_TRANSFERENCIA;

  String inWords() {
    return switch (this) {
      case NO_CERRADO -> "no está cerrado";
      case OTRA_FASE -> "no está en el archivo del que sale esta transferencia";
      case SIN_FECHA -> "no tiene fecha final";
      case RETENCION_VIGENTE -> "su plazo en este archivo no ha terminado";
      case NO_PERMANENTE -> "no se conserva para siempre";
      case PRESTADO -> "está prestado";
      case EN_OTRA_TRANSFERENCIA -> "ya está en otra transferencia";
    };
  }

  static Set<Impediment> against(
      TipoTransferencia tipo,
      ExpedienteView file,
      boolean permanent,
      boolean lent,
      boolean underWay,
      LocalDate today) {
    boolean closed = file.estado() == EstadoExpediente.CERRADO;
    LocalDate lastDay =
        tipo == TipoTransferencia.PRIMARIA ? file.gestionHasta() : file.retenerHasta();
    Map<Impediment, Boolean> checks = new EnumMap<>(Impediment.class);
    checks.put(NO_CERRADO, !closed);
    checks.put(OTRA_FASE, file.fase() != tipo.from());
    checks.put(SIN_FECHA, closed && lastDay == null);
    checks.put(RETENCION_VIGENTE, lastDay != null && !today.isAfter(lastDay));
    checks.put(NO_PERMANENTE, tipo == TipoTransferencia.SECUNDARIA && !permanent);
    checks.put(PRESTADO, lent);
    checks.put(EN_OTRA_TRANSFERENCIA, underWay);
    checks.values().removeIf(applies -> !applies);
    return checks.keySet();
  }
}
