package co.legajo.scheduling.store;

import co.legajo.kernel.store.Coded;
import java.util.Locale;

/** Every job, with what the console says of it. Its code is also its name in Jakarta Batch. */
public enum JobName implements Coded {
  AIP_PACKAGING("Paquetes de preservación", "Genera los que faltan"),
  AUDIT_SEALING("Sellado de la auditoría", "Sella las entradas nuevas"),
  DEADLINE_ALERTS(
      "Avisos de plazos",
      "Avisa de los vencimientos próximos o pasados, y de los préstamos vencidos"),
  DISPOSAL("Eliminación", "Destruye lo ordenado y reintenta lo que falló"),
  FIXITY("Revisión de integridad", "Relee y repara cada copia guardada"),
  INDEX_SEALING("Sellado de índices", "Sella los que no se sellaron al cerrar"),
  KEY_MAINTENANCE("Mantenimiento de llaves", "Rota las llaves de firma y avisa de su vencimiento"),
  LTA_RENEWAL(
      "Renovación de firmas", "Renueva las de índices, actas, respuestas y sellos de la auditoría"),
  MAIL_INTAKE("Radicación de correo", "Radica lo que llega a los buzones"),
  NOTIFICATION_PURGE("Limpieza de notificaciones", "Borra las antiguas"),
  POSTAL_DRAIN("Avisos postales aplazados", "Aplica los recibidos durante una suspensión"),
  SWEEP("Limpieza de temporales", "Borra lo temporal y aparta los archivos sin registro"),
  TRANSFER_SEALING("Sellado de actas de transferencia", "Sella las que quedaron sin sello"),
  WORM_RENEWAL("Protección contra borrado", "Extiende los bloqueos del almacén");

  final String label;
  final String does;

  JobName(String label, String does) {
    this.label = label;
    this.does = does;
  }

  public String label() {
    return label;
  }

  @Override
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
