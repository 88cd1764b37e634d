package co.legajo.audit.store;

import static co.legajo.audit.store.AuditAction.About.EXPEDIENTE;
import static co.legajo.audit.store.AuditAction.About.LOTE;
import static co.legajo.audit.store.AuditAction.About.RADICADO;

import co.legajo.kernel.store.Coded;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/** Everything that an audit entry can record. */
public enum AuditAction implements Coded {
  TENANT_CREATED("tenant.created", "Entidad creada"),
  TENANT_UPDATED("tenant.updated", "Entidad modificada"),
  CLOCK_MOVED("demo.reloj_adelantado", "Reloj adelantado"),
  AUDIT_EXPORTED("auditoria.exportada", "Auditoría exportada"),
  JOB_STARTED("job.iniciado", "Tarea iniciada"),
  JOB_STOPPED("job.detenido", "Tarea detenida"),
  JOB_RESTARTED("job.reiniciado", "Tarea reanudada"),
  SIGNED_IN("auth.sesion_iniciada", "Sesión iniciada"),
  PASSWORD_CHANGED("auth.clave_cambiada", "Contraseña cambiada"),
  PASSWORD_RESET("auth.clave_restablecida", "Contraseña restablecida"),
  ACCOUNT_CREATED("auth.usuario_creado", "Usuario creado"),
  ACCOUNT_UPDATED("auth.usuario_actualizado", "Usuario modificado"),
  ROLES_CHANGED("auth.roles_cambiados", "Roles cambiados"),
  CLEARANCE_CHANGED("auth.nivel_cambiado", "Nivel de acceso cambiado"),
  SIGN_IN_FAILED("auth.ingreso_fallido", "Ingreso fallido"),
  USER_INVITED("auth.usuario_invitado", "Invitación emitida"),
  INVITATION_ACCEPTED("auth.invitacion_aceptada", "Invitación aceptada"),
  RECOVERY_REQUESTED("auth.recuperacion_solicitada", "Recuperación de contraseña solicitada"),
  PASSWORD_RECOVERED("auth.clave_recuperada", "Contraseña recuperada"),
  SECOND_FACTOR_ENABLED("auth.segundo_factor_activado", "Segundo factor activado"),
  SECOND_FACTOR_REMOVED("auth.segundo_factor_retirado", "Segundo factor retirado"),
  SECOND_FACTOR_CONFIRMED(
      "auth.segundo_factor_confirmado", "Identidad confirmada con el segundo factor"),
  RECOVERY_CODE_USED("auth.codigo_de_respaldo_usado", "Código de respaldo usado"),
  RECOVERY_CODES_RENEWED("auth.codigos_de_respaldo_renovados", "Códigos de respaldo renovados"),
  USERS_IMPORTED("auth.usuarios_importados", "Usuarios importados"),
  ABSENCE_PLANNED("auth.ausencia_registrada", "Ausencia registrada"),
  ABSENCE_ENDED("auth.ausencia_terminada", "Ausencia terminada antes de tiempo"),
  PRESERVATION_ADMITTED("entidad.conservacion_admitida", "Preservación durante una suspensión"),
  RESTORE_DETECTED("entidad.restauracion_detectada", "Restauración detectada"),
  NUMBERS_CONFIRMED("entidad.numeracion_confirmada", "Numeración confirmada"),
  OFFICE_CREATED("entidad.dependencia_creada", "Dependencia creada"),
  OFFICE_RENAMED("entidad.dependencia_renombrada", "Dependencia renombrada"),
  OFFICE_UPDATED("entidad.dependencia_actualizada", "Dependencia modificada"),
  OFFICE_CLOSED("entidad.dependencia_cerrada", "Dependencia cerrada"),
  OFFICE_DELETED("entidad.dependencia_borrada", "Dependencia borrada"),
  OFFICES_IMPORTED("entidad.dependencias_importadas", "Dependencias importadas"),
  SETTINGS_CHANGED("entidad.configuracion_actualizada", "Configuración modificada"),
  DAY_CLOSED("entidad.dia_cerrado", "Día cerrado"),
  DAY_REOPENED("entidad.dia_reabierto", "Día reabierto"),
  UPLOADS_SWEPT("storage.temporal_barrido", "Archivos temporales borrados"),
  FILES_SET_ASIDE("storage.archivos_apartados", "Archivos sin registro apartados"),
  ORPHAN_SETTLED("storage.huerfano_asociado", "Huérfano asociado al expediente", EXPEDIENTE),
  ORPHAN_READ("storage.huerfano_consultado", "Huérfano descargado"),
  LEFTOVERS_SWEPT("storage.copias_derivadas_barridas", "Copias derivadas destruidas", EXPEDIENTE),
  DEAD_LETTER("evento.dead_letter", "Evento con intentos agotados"),
  EVENT_REPLAYED("evento.reintentado", "Evento reintentado"),
  DEAD_LETTERS_PURGED("evento.purga", "Eventos fallidos borrados"),
  TRD_IMPORTED("archive.trd_importada", "TRD importada"),
  SUBSERIE_UPDATED("archive.subserie_actualizada", "Subserie modificada"),
  SUBSERIE_READERS_NAMED("archive.subserie_lectores", "Lectores de la subserie cambiados"),
  EXPEDIENTE_READERS_NAMED(
      "archive.expediente_lectores", "Lectores del expediente cambiados", EXPEDIENTE),
  RADICADO_FILED("document.radicado_creado", "Radicado creado", RADICADO),
  RADICADO_UPDATED("document.radicado_actualizado", "Radicado modificado", RADICADO),
  RADICADO_ANNULLED("document.radicado_anulado", "Radicado anulado", RADICADO),
  RADICADO_DESTROYED("document.radicado_eliminado", "Radicado eliminado", RADICADO),
  DEADLINE_MOVED("document.vencimiento_recalculado", "Vencimiento recalculado", RADICADO),
  ANEXOS_ADDED("document.anexos_agregados", "Anexos agregados", RADICADO),
  RESTRICTED_READ("document.acceso_restringido", "Lectura de información restringida"),
  CITIZEN_FILED("document.solicitud_recibida", "Solicitud ciudadana recibida", RADICADO),
  MAIL_FILED("document.correo_radicado", "Correo radicado", RADICADO),
  MAILBOX_SAVED("entidad.buzon_configurado", "Buzón configurado"),
  MAILBOX_REMOVED("entidad.buzon_retirado", "Buzón retirado"),
  POLITICA_PUBLISHED("entidad.politica_publicada", "Aviso de datos publicado"),
  TRAMITE_STEP("document.tramite_actualizado", "Paso de trámite", RADICADO),
  TERM_EXTENDED("document.plazo_prorrogado", "Plazo prorrogado", RADICADO),
  ANSWER_SIGNED("document.respuesta_firmada", "Respuesta firmada", RADICADO),
  ANSWER_READ("document.respuesta_leida", "Respuesta leída en el portal", RADICADO),
  WORK_HANDED_OVER("document.trabajo_traspasado", "Pendientes traspasados"),
  TEMPLATE_SAVED("entidad.plantilla_guardada", "Plantilla guardada"),
  TEMPLATE_REMOVED("entidad.plantilla_borrada", "Plantilla borrada"),
  FLOW_DRAFTED("flujo.version_creada", "Versión de flujo creada"),
  FLOW_PUBLISHED("flujo.version_publicada", "Versión de flujo publicada"),
  REQUEST_CREATED("flujo.solicitud_creada", "Solicitud de flujo creada"),
  REQUEST_EVENT("flujo.evento_aceptado", "Paso de solicitud aceptado"),
  EXECUTION_RESOLVED("flujo.ejecucion_conciliada", "Ejecución conciliada"),
  NOTIFICATION_CREATED("notification.creada", "Notificación creada"),
  MAIL_SENT("notification.correo_enviado", "Correo enviado"),
  MAIL_REFUSED("notification.correo_rechazado", "Correo rechazado"),
  NOTIFICATIONS_PURGED("notification.purga", "Notificaciones antiguas borradas"),
  OPERATOR_CONFIGURED("entidad.operador_postal_configurado", "Operador postal configurado"),
  SHIPMENT_CREATED("document.envio_registrado", "Envío registrado"),
  SHIPMENT_TRACKED("document.envio_actualizado", "Envío actualizado"),
  CALLBACK_DEFERRED("document.envio_callback_diferido", "Aviso postal aplazado"),
  CALLBACK_DISCARDED("document.envio_callback_diferido_descartado", "Aviso postal descartado"),
  EXPEDIENTE_OPENED("archive.expediente_creado", "Expediente abierto", EXPEDIENTE),
  EXPEDIENTE_UPDATED("archive.expediente_actualizado", "Expediente modificado", EXPEDIENTE),
  EXPEDIENTE_REBOUND(
      "archive.expediente_reasignado", "Expediente cambiado de subserie", EXPEDIENTE),
  EXPEDIENTE_CLOSED("archive.expediente_cerrado", "Expediente cerrado", EXPEDIENTE),
  EXPEDIENTE_REOPENED("archive.expediente_reabierto", "Expediente reabierto", EXPEDIENTE),
  INDEX_SEALED("archive.indice_sellado", "Índice sellado", EXPEDIENTE),
  SIGNATURE_RENEWED("preservation.firma_renovada", "Firma renovada"),
  KEY_ROTATED("preservation.llave_rotada", "Llave de firma rotada"),
  KEY_PURGED("preservation.llave_purgada", "Llave de firma destruida"),
  CERTIFICATE_EXPIRING("preservation.certificado_por_vencer", "Certificado por vencer"),
  RADICADO_LINKED("archive.radicado_vinculado", "Radicado incluido en un expediente", EXPEDIENTE),
  RADICADO_UNLINKED(
      "archive.radicado_desvinculado", "Radicado retirado de un expediente", EXPEDIENTE),
  HOLD_PLACED("archive.hold_impuesto", "Bloqueo legal impuesto", EXPEDIENTE),
  HOLD_REINSTATED("archive.hold_repuesto", "Bloqueo legal repuesto", EXPEDIENTE),
  HOLD_LIFTED("archive.hold_levantado", "Bloqueo legal levantado", EXPEDIENTE),
  EXPEDIENTE_LENT("archive.expediente_prestado", "Expediente prestado", EXPEDIENTE),
  LOAN_RETURNED("archive.prestamo_devuelto", "Préstamo devuelto", EXPEDIENTE),
  FUID_IMPORTED("archive.fuid_importado", "FUID importado"),
  FUID_UNDONE("archive.fuid_anulado", "Importación de FUID deshecha"),
  TRANSFER_PREPARED("archive.transferencia_preparada", "Transferencia preparada"),
  TRANSFER_SENT("archive.transferencia_enviada", "Transferencia enviada"),
  TRANSFER_CANCELLED("archive.transferencia_cancelada", "Transferencia cancelada"),
  TRANSFER_RECEIVED(
      "archive.expediente_recibido", "Expediente recibido en transferencia", EXPEDIENTE),
  TRANSFER_RETURNED(
      "archive.expediente_devuelto", "Expediente devuelto en transferencia", EXPEDIENTE),
  TRANSFER_CONCLUDED("archive.transferencia_concluida", "Transferencia concluida"),
  EXPEDIENTE_PUBLISHED("archive.expediente_publicado", "Expediente publicado", EXPEDIENTE),
  PUBLICATION_WITHDRAWN("archive.publicacion_retirada", "Publicación retirada", EXPEDIENTE),
  VERSION_PROPOSED("document.version_publica_propuesta", "Versión pública propuesta", RADICADO),
  VERSION_APPROVED("document.version_publica_aprobada", "Versión pública aprobada", RADICADO),
  VERSION_UNAPPROVED(
      "document.version_publica_por_aprobar", "Versión pública de nuevo por aprobar", RADICADO),
  VERSION_WITHDRAWN("document.version_publica_retirada", "Versión pública retirada", RADICADO),
  SAMPLE_DRAWN("archive.muestra_seleccionada", "Muestra seleccionada"),
  LOTE_PROPOSED("archive.lote_propuesto", "Lote propuesto", LOTE),
  LOTE_PUBLISHED("archive.lote_publicado", "Lote publicado", LOTE),
  TITLES_MASKED("archive.titulos_ocultados", "Nombres ocultados en el aviso", LOTE),
  OBJECTION_FILED("archive.oposicion_recibida", "Oposición recibida", LOTE),
  OBJECTION_ANSWERED("archive.oposicion_respondida", "Oposición respondida", LOTE),
  LOTE_ENDORSED("archive.lote_avalado", "Lote avalado", LOTE),
  LOTE_ORDERED("archive.lote_ordenado", "Lote ordenado", LOTE),
  LOTE_HALTED("archive.lote_detenido", "Lote detenido", LOTE),
  LOTE_CANCELLED("archive.lote_cancelado", "Lote cancelado", LOTE),
  LOTE_EXECUTED("archive.lote_ejecutado", "Lote ejecutado", LOTE),
  DESTRUCTION_INTENDED("archive.eliminacion_iniciada", "Eliminación iniciada", EXPEDIENTE),
  DESTRUCTION_FAILED("archive.eliminacion_fallida", "Eliminación fallida", EXPEDIENTE),
  DESTRUCTION_REPLAYED(
      "archive.eliminacion_reaplicada", "Eliminación repetida tras una restauración", EXPEDIENTE),
  REPLAY_OMITTED(
      "archive.eliminacion_no_reaplicada",
      "Eliminación no repetida tras una restauración",
      EXPEDIENTE),
  DESTRUCTION_OMITTED("archive.eliminacion_omitida", "Eliminación omitida", EXPEDIENTE),
  SHARED_RADICADO_KEPT(
      "archive.radicado_compartido_conservado", "Radicado compartido conservado", EXPEDIENTE),
  EXPEDIENTE_DESTROYED("archive.expediente_eliminado", "Expediente eliminado", EXPEDIENTE),
  AIP_CREATED("archive.aip_generado", "Paquete de preservación generado", EXPEDIENTE),
  AIP_EXHAUSTED("archive.aip_agotado", "Paquete de preservación con intentos agotados", EXPEDIENTE),
  AIP_RETRIED("archive.aip_reintentado", "Paquete de preservación reintentado", EXPEDIENTE),
  FIXITY_FAILED("preservation.fixity_failed", "Copia dañada detectada"),
  COPY_REPAIRED("preservation.copia_reparada", "Copia reparada"),
  NO_SOUND_COPY("preservation.sin_copia_integra", "Sin copia íntegra"),
  LOCK_RENEWED("preservation.retencion_renovada", "Protección contra borrado renovada"),
  OBJECT_LOCKED("preservation.objeto_protegido", "Objeto protegido contra borrado");

  /** The kinds of record that have a page in the console. */
  public enum About implements Coded {
    RADICADO,
    EXPEDIENTE,
    LOTE
  }

  /** Its Spanish name, and the kind of its object if that is always the same. */
  public record Description(String label, @Nullable About about) {}

  private final String code;
  private final String label;
  private final @Nullable About about;

  AuditAction(String code, String label) {
    this(code, label, null);
  }

  AuditAction(String code, String label, @Nullable About about) {
    this.code = code;
    this.label = label;
    this.about = about;
  }

  @JsonValue
  @Override
  public String code() {
    return code;
  }

  /** It goes into the OpenAPI document, from which the console is built. */
  public Description description() {
    return new Description(label, about);
  }
}
