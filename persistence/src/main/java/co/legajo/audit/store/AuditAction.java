package co.legajo.audit.store;

import static co.legajo.audit.store.AuditGroup.CONFIGURACION;
import static co.legajo.audit.store.AuditGroup.CONSULTAS;
import static co.legajo.audit.store.AuditGroup.ELIMINACION;
import static co.legajo.audit.store.AuditGroup.ENVIOS;
import static co.legajo.audit.store.AuditGroup.EXPEDIENTES;
import static co.legajo.audit.store.AuditGroup.FLUJOS;
import static co.legajo.audit.store.AuditGroup.INGRESOS;
import static co.legajo.audit.store.AuditGroup.OPERACION;
import static co.legajo.audit.store.AuditGroup.PERMISOS;
import static co.legajo.audit.store.AuditGroup.PLATAFORMA;
import static co.legajo.audit.store.AuditGroup.PRESERVACION;
import static co.legajo.audit.store.AuditGroup.PUBLICACION;
import static co.legajo.audit.store.AuditGroup.RADICACION;
import static co.legajo.audit.store.AuditGroup.TRAMITES;
import static co.legajo.audit.store.AuditGroup.TRANSFERENCIAS;

import co.legajo.kernel.store.Coded;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.stream.Stream;

/** Everything that an audit entry can record. */
public enum AuditAction implements Coded {
  TENANT_CREATED("tenant.created", "Entidad creada", PLATAFORMA),
  TENANT_UPDATED("tenant.updated", "Entidad modificada", PLATAFORMA),
  CLOCK_MOVED("demo.reloj_adelantado", "Reloj adelantado", PLATAFORMA),
  AUDIT_EXPORTED("auditoria.exportada", "Auditoría exportada", CONSULTAS),
  JOB_STARTED("job.iniciado", "Tarea iniciada", PLATAFORMA),
  JOB_STOPPED("job.detenido", "Tarea detenida", PLATAFORMA),
  JOB_RESTARTED("job.reiniciado", "Tarea reanudada", PLATAFORMA),
  SIGNED_IN("auth.sesion_iniciada", "Sesión iniciada", INGRESOS),
  PASSWORD_CHANGED("auth.clave_cambiada", "Contraseña cambiada", INGRESOS),
  PASSWORD_RESET("auth.clave_restablecida", "Contraseña restablecida", INGRESOS),
  ACCOUNT_CREATED("auth.usuario_creado", "Usuario creado", PERMISOS),
  ACCOUNT_UPDATED("auth.usuario_actualizado", "Usuario modificado", PERMISOS),
  ROLES_CHANGED("auth.roles_cambiados", "Roles cambiados", PERMISOS),
  CLEARANCE_CHANGED("auth.nivel_cambiado", "Nivel de acceso cambiado", PERMISOS),
  SIGN_IN_FAILED("auth.ingreso_fallido", "Ingreso fallido", INGRESOS),
  USER_INVITED("auth.usuario_invitado", "Invitación emitida", PERMISOS),
  INVITATION_ACCEPTED("auth.invitacion_aceptada", "Invitación aceptada", INGRESOS),
  RECOVERY_REQUESTED(
      "auth.recuperacion_solicitada", "Recuperación de contraseña solicitada", INGRESOS),
  PASSWORD_RECOVERED("auth.clave_recuperada", "Contraseña recuperada", INGRESOS),
  SECOND_FACTOR_ENABLED("auth.segundo_factor_activado", "Segundo factor activado", INGRESOS),
  SECOND_FACTOR_REMOVED("auth.segundo_factor_retirado", "Segundo factor retirado", INGRESOS),
  SECOND_FACTOR_CONFIRMED(
      "auth.segundo_factor_confirmado", "Identidad confirmada con el segundo factor", INGRESOS),
  RECOVERY_CODE_USED("auth.codigo_de_respaldo_usado", "Código de respaldo usado", INGRESOS),
  RECOVERY_CODES_RENEWED(
      "auth.codigos_de_respaldo_renovados", "Códigos de respaldo renovados", INGRESOS),
  USERS_IMPORTED("auth.usuarios_importados", "Usuarios importados", PERMISOS),
  ABSENCE_PLANNED("auth.ausencia_registrada", "Ausencia registrada", PERMISOS),
  ABSENCE_ENDED("auth.ausencia_terminada", "Ausencia terminada antes de tiempo", PERMISOS),
  PRESERVATION_ADMITTED(
      "entidad.conservacion_admitida", "Preservación durante una suspensión", PRESERVACION),
  RESTORE_DETECTED("entidad.restauracion_detectada", "Restauración detectada", OPERACION),
  NUMBERS_CONFIRMED("entidad.numeracion_confirmada", "Numeración confirmada", OPERACION),
  OFFICE_CREATED("entidad.dependencia_creada", "Dependencia creada", CONFIGURACION),
  OFFICE_RENAMED("entidad.dependencia_renombrada", "Dependencia renombrada", CONFIGURACION),
  OFFICE_UPDATED("entidad.dependencia_actualizada", "Dependencia modificada", CONFIGURACION),
  OFFICE_CLOSED("entidad.dependencia_cerrada", "Dependencia cerrada", CONFIGURACION),
  OFFICE_DELETED("entidad.dependencia_borrada", "Dependencia borrada", CONFIGURACION),
  OFFICES_IMPORTED("entidad.dependencias_importadas", "Dependencias importadas", CONFIGURACION),
  SETTINGS_CHANGED("entidad.configuracion_actualizada", "Configuración modificada", CONFIGURACION),
  DAY_CLOSED("entidad.dia_cerrado", "Día cerrado", CONFIGURACION),
  DAY_REOPENED("entidad.dia_reabierto", "Día reabierto", CONFIGURACION),
  UPLOADS_SWEPT("storage.temporal_barrido", "Archivos temporales borrados", OPERACION),
  FILES_SET_ASIDE("storage.archivos_apartados", "Archivos sin registro apartados", OPERACION),
  ORPHAN_SETTLED("storage.huerfano_asociado", "Huérfano asociado al expediente", OPERACION),
  ORPHAN_READ("storage.huerfano_consultado", "Huérfano descargado", CONSULTAS),
  LEFTOVERS_SWEPT("storage.copias_derivadas_barridas", "Copias derivadas destruidas", ELIMINACION),
  DEAD_LETTER("evento.dead_letter", "Evento con intentos agotados", OPERACION),
  EVENT_REPLAYED("evento.reintentado", "Evento reintentado", OPERACION),
  DEAD_LETTERS_PURGED("evento.purga", "Eventos fallidos borrados", OPERACION),
  TRD_IMPORTED("archive.trd_importada", "TRD importada", EXPEDIENTES),
  TRD_DRAFTED("archive.trd_borrador_creado", "Borrador de TRD creado", EXPEDIENTES),
  TRD_UPDATED("archive.trd_actualizada", "TRD modificada", EXPEDIENTES),
  TRD_DELETED("archive.trd_borrador_borrado", "Borrador de TRD borrado", EXPEDIENTES),
  TRD_IN_FORCE("archive.trd_vigente", "TRD puesta en vigencia", EXPEDIENTES),
  TRD_REPEALED("archive.trd_derogada", "TRD derogada", EXPEDIENTES),
  SUBSERIE_CREATED("archive.subserie_creada", "Subserie creada", EXPEDIENTES),
  SUBSERIE_DELETED("archive.subserie_borrada", "Subserie borrada", EXPEDIENTES),
  SUBSERIE_UPDATED("archive.subserie_actualizada", "Subserie modificada", EXPEDIENTES),
  SUBSERIE_READERS_NAMED(
      "archive.subserie_lectores", "Lectores de la subserie cambiados", PERMISOS),
  EXPEDIENTE_READERS_NAMED(
      "archive.expediente_lectores", "Lectores del expediente cambiados", PERMISOS),
  RADICADO_FILED("document.radicado_creado", "Radicado creado", RADICACION),
  RADICADO_UPDATED("document.radicado_actualizado", "Radicado modificado", RADICACION),
  RADICADO_ANNULLED("document.radicado_anulado", "Radicado anulado", RADICACION),
  RADICADO_DESTROYED("document.radicado_eliminado", "Radicado eliminado", ELIMINACION),
  DEADLINE_MOVED("document.vencimiento_recalculado", "Vencimiento recalculado", TRAMITES),
  ANEXOS_ADDED("document.anexos_agregados", "Anexos agregados", RADICACION),
  RESTRICTED_READ("document.acceso_restringido", "Lectura de información restringida", CONSULTAS),
  CITIZEN_FILED("document.solicitud_recibida", "Solicitud ciudadana recibida", RADICACION),
  MAIL_FILED("document.correo_radicado", "Correo radicado", RADICACION),
  MAILBOX_SAVED("entidad.buzon_configurado", "Buzón configurado", CONFIGURACION),
  MAILBOX_REMOVED("entidad.buzon_retirado", "Buzón retirado", CONFIGURACION),
  POLITICA_PUBLISHED("entidad.politica_publicada", "Aviso de datos publicado", CONFIGURACION),
  TRAMITE_STEP("document.tramite_actualizado", "Paso de trámite", TRAMITES),
  TERM_EXTENDED("document.plazo_prorrogado", "Plazo prorrogado", TRAMITES),
  ANSWER_SIGNED("document.respuesta_firmada", "Respuesta firmada", TRAMITES),
  ANSWER_READ("document.respuesta_leida", "Respuesta leída en el portal", TRAMITES),
  WORK_HANDED_OVER("document.trabajo_traspasado", "Pendientes traspasados", TRAMITES),
  TEMPLATE_SAVED("entidad.plantilla_guardada", "Plantilla guardada", CONFIGURACION),
  TEMPLATE_REMOVED("entidad.plantilla_borrada", "Plantilla borrada", CONFIGURACION),
  FLOW_DRAFTED("flujo.version_creada", "Versión de flujo creada", FLUJOS),
  FLOW_PUBLISHED("flujo.version_publicada", "Versión de flujo publicada", FLUJOS),
  REQUEST_CREATED("flujo.solicitud_creada", "Solicitud de flujo creada", FLUJOS),
  REQUEST_EVENT("flujo.evento_aceptado", "Paso de solicitud aceptado", FLUJOS),
  EXECUTION_RESOLVED("flujo.ejecucion_conciliada", "Ejecución conciliada", FLUJOS),
  NOTIFICATION_CREATED("notification.creada", "Notificación creada", ENVIOS),
  MAIL_SENT("notification.correo_enviado", "Correo enviado", ENVIOS),
  MAIL_REFUSED("notification.correo_rechazado", "Correo rechazado", ENVIOS),
  NOTIFICATIONS_PURGED("notification.purga", "Notificaciones antiguas borradas", OPERACION),
  OPERATOR_CONFIGURED(
      "entidad.operador_postal_configurado", "Operador postal configurado", CONFIGURACION),
  SHIPMENT_CREATED("document.envio_registrado", "Envío registrado", ENVIOS),
  SHIPMENT_TRACKED("document.envio_actualizado", "Envío actualizado", ENVIOS),
  CALLBACK_DEFERRED("document.envio_callback_diferido", "Aviso postal aplazado", ENVIOS),
  CALLBACK_DISCARDED(
      "document.envio_callback_diferido_descartado", "Aviso postal descartado", ENVIOS),
  EXPEDIENTE_OPENED("archive.expediente_creado", "Expediente abierto", EXPEDIENTES),
  EXPEDIENTE_UPDATED("archive.expediente_actualizado", "Expediente modificado", EXPEDIENTES),
  EXPEDIENTE_REBOUND(
      "archive.expediente_reasignado", "Expediente cambiado de subserie", EXPEDIENTES),
  EXPEDIENTE_CLOSED("archive.expediente_cerrado", "Expediente cerrado", EXPEDIENTES),
  EXPEDIENTE_REOPENED("archive.expediente_reabierto", "Expediente reabierto", EXPEDIENTES),
  INDEX_SEALED("archive.indice_sellado", "Índice sellado", EXPEDIENTES),
  SIGNATURE_RENEWED("preservation.firma_renovada", "Firma renovada", PRESERVACION),
  KEY_ROTATED("preservation.llave_rotada", "Llave de firma rotada", PRESERVACION),
  KEY_PURGED("preservation.llave_purgada", "Llave de firma destruida", PRESERVACION),
  CERTIFICATE_EXPIRING(
      "preservation.certificado_por_vencer", "Certificado por vencer", PRESERVACION),
  RADICADO_LINKED("archive.radicado_vinculado", "Radicado incluido en un expediente", EXPEDIENTES),
  RADICADO_UNLINKED(
      "archive.radicado_desvinculado", "Radicado retirado de un expediente", EXPEDIENTES),
  DOCUMENT_ADDED("archive.documento_incorporado", "Documento incorporado", EXPEDIENTES),
  DOCUMENT_UPDATED("archive.documento_actualizado", "Documento modificado", EXPEDIENTES),
  DOCUMENT_VERSIONED("archive.documento_versionado", "Nueva versión de un documento", EXPEDIENTES),
  DOCUMENT_EXCLUDED("archive.documento_excluido", "Documento excluido", EXPEDIENTES),
  DOCUMENTS_FILED(
      "archive.expediente_ampliado", "Documentos incorporados al expediente", EXPEDIENTES),
  DOCUMENT_DESTROYED("archive.documento_eliminado", "Documento eliminado", ELIMINACION),
  RADICADO_CLASSIFIED(
      "archive.radicado_tipificado", "Tipo documental de un radicado cambiado", EXPEDIENTES),
  EXPEDIENTE_DOWNLOADED("archive.expediente_descargado", "Expediente descargado", CONSULTAS),
  HOLD_PLACED("archive.hold_impuesto", "Bloqueo legal impuesto", EXPEDIENTES),
  HOLD_REINSTATED("archive.hold_repuesto", "Bloqueo legal repuesto", EXPEDIENTES),
  HOLD_LIFTED("archive.hold_levantado", "Bloqueo legal levantado", EXPEDIENTES),
  EXPEDIENTE_LENT("archive.expediente_prestado", "Expediente prestado", TRANSFERENCIAS),
  LOAN_REQUESTED("archive.prestamo_solicitado", "Préstamo solicitado", TRANSFERENCIAS),
  LOAN_REFUSED("archive.prestamo_negado", "Préstamo negado", TRANSFERENCIAS),
  LOAN_WITHDRAWN("archive.prestamo_retirado", "Solicitud de préstamo retirada", TRANSFERENCIAS),
  LOAN_EXTENDED("archive.prestamo_renovado", "Préstamo renovado", TRANSFERENCIAS),
  PLACE_SAVED("archive.ubicacion_guardada", "Depósito o estante guardado", TRANSFERENCIAS),
  PLACE_REMOVED("archive.ubicacion_borrada", "Depósito o estante borrado", TRANSFERENCIAS),
  BOX_SAVED("archive.caja_guardada", "Caja guardada", TRANSFERENCIAS),
  BOX_MOVED("archive.caja_trasladada", "Caja trasladada", TRANSFERENCIAS),
  BOX_REMOVED("archive.caja_borrada", "Caja borrada", TRANSFERENCIAS),
  TRANSFER_TAKEN_BACK(
      "archive.expediente_recogido", "Expediente devuelto y recogido", TRANSFERENCIAS),
  LOAN_RETURNED("archive.prestamo_devuelto", "Préstamo devuelto", TRANSFERENCIAS),
  FUID_IMPORTED("archive.fuid_importado", "FUID importado", TRANSFERENCIAS),
  FUID_UNDONE("archive.fuid_anulado", "Importación de FUID deshecha", TRANSFERENCIAS),
  TRANSFER_PREPARED("archive.transferencia_preparada", "Transferencia preparada", TRANSFERENCIAS),
  TRANSFER_SENT("archive.transferencia_enviada", "Transferencia enviada", TRANSFERENCIAS),
  TRANSFER_CANCELLED("archive.transferencia_cancelada", "Transferencia cancelada", TRANSFERENCIAS),
  TRANSFER_RECEIVED(
      "archive.expediente_recibido", "Expediente recibido en transferencia", TRANSFERENCIAS),
  TRANSFER_RETURNED(
      "archive.expediente_devuelto", "Expediente devuelto en transferencia", TRANSFERENCIAS),
  TRANSFER_CONCLUDED("archive.transferencia_concluida", "Transferencia concluida", TRANSFERENCIAS),
  EXPEDIENTE_PUBLISHED("archive.expediente_publicado", "Expediente publicado", PUBLICACION),
  PUBLICATION_WITHDRAWN("archive.publicacion_retirada", "Publicación retirada", PUBLICACION),
  VERSION_PROPOSED("document.version_publica_propuesta", "Versión pública propuesta", PUBLICACION),
  VERSION_APPROVED("document.version_publica_aprobada", "Versión pública aprobada", PUBLICACION),
  VERSION_UNAPPROVED(
      "document.version_publica_por_aprobar", "Versión pública de nuevo por aprobar", PUBLICACION),
  VERSION_WITHDRAWN("document.version_publica_retirada", "Versión pública retirada", PUBLICACION),
  SAMPLE_DRAWN("archive.muestra_seleccionada", "Muestra seleccionada", ELIMINACION),
  LOTE_PROPOSED("archive.lote_propuesto", "Lote propuesto", ELIMINACION),
  LOTE_PUBLISHED("archive.lote_publicado", "Lote publicado", ELIMINACION),
  TITLES_MASKED("archive.titulos_ocultados", "Nombres ocultados en el aviso", ELIMINACION),
  OBJECTION_FILED("archive.oposicion_recibida", "Oposición recibida", ELIMINACION),
  OBJECTION_ANSWERED("archive.oposicion_respondida", "Oposición respondida", ELIMINACION),
  LOTE_ENDORSED("archive.lote_avalado", "Lote avalado", ELIMINACION),
  LOTE_ORDERED("archive.lote_ordenado", "Lote ordenado", ELIMINACION),
  LOTE_HALTED("archive.lote_detenido", "Lote detenido", ELIMINACION),
  LOTE_CANCELLED("archive.lote_cancelado", "Lote cancelado", ELIMINACION),
  LOTE_EXECUTED("archive.lote_ejecutado", "Lote ejecutado", ELIMINACION),
  DESTRUCTION_INTENDED("archive.eliminacion_iniciada", "Eliminación iniciada", ELIMINACION),
  DESTRUCTION_FAILED("archive.eliminacion_fallida", "Eliminación fallida", ELIMINACION),
  DESTRUCTION_REPLAYED(
      "archive.eliminacion_reaplicada", "Eliminación repetida tras una restauración", ELIMINACION),
  REPLAY_OMITTED(
      "archive.eliminacion_no_reaplicada",
      "Eliminación no repetida tras una restauración",
      ELIMINACION),
  DESTRUCTION_OMITTED("archive.eliminacion_omitida", "Eliminación omitida", ELIMINACION),
  SHARED_RADICADO_KEPT(
      "archive.radicado_compartido_conservado", "Radicado compartido conservado", ELIMINACION),
  EXPEDIENTE_DESTROYED("archive.expediente_eliminado", "Expediente eliminado", ELIMINACION),
  AIP_CREATED("archive.aip_generado", "Paquete de preservación generado", PRESERVACION),
  AIP_EXHAUSTED(
      "archive.aip_agotado", "Paquete de preservación con intentos agotados", PRESERVACION),
  AIP_RETRIED("archive.aip_reintentado", "Paquete de preservación reintentado", PRESERVACION),
  FIXITY_FAILED("preservation.fixity_failed", "Copia dañada detectada", PRESERVACION),
  COPY_REPAIRED("preservation.copia_reparada", "Copia reparada", PRESERVACION),
  NO_SOUND_COPY("preservation.sin_copia_integra", "Sin copia íntegra", PRESERVACION),
  LOCK_RENEWED(
      "preservation.retencion_renovada", "Protección contra borrado renovada", PRESERVACION),
  OBJECT_LOCKED("preservation.objeto_protegido", "Objeto protegido contra borrado", PRESERVACION);

  /** Its Spanish name, and the kind of act that it is. */
  public record Description(String label, AuditGroup group) {}

  private final String code;
  private final String label;
  private final AuditGroup group;

  AuditAction(String code, String label, AuditGroup group) {
    this.code = code;
    this.label = label;
    this.group = group;
  }

  public static List<AuditAction> in(AuditGroup group) {
    return Stream.of(values()).filter(action -> action.group == group).toList();
  }

  @JsonValue
  @Override
  public String code() {
    return code;
  }

  /** It goes into the OpenAPI document, from which the console is built. */
  public Description description() {
    return new Description(label, group);
  }
}
