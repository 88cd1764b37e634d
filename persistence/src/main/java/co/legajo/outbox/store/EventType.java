package co.legajo.outbox.store;

import co.legajo.kernel.store.Coded;

/** What can happen that something else must act on later. */
public enum EventType implements Coded {
  RADICADO_CREATED("document.radicado.created"),
  RADICADO_CHANGED("document.radicado.updated"),
  RADICADO_ROUTED("document.radicado.routed"),
  /** Of a radicado or an expediente. */
  LEVEL_RAISED("document.level.raised"),
  /** Of a reader list that changed, or of a record that came under one. */
  READERS_NAMED("document.readers.named"),
  /** A day was closed or reopened, and the terms that include it are not all recounted. */
  CALENDAR_CHANGED("calendar.day.changed"),
  TEXT_DUE("search.text.due"),
  OCR_DUE("search.ocr.due"),
  MAIL_QUEUED("notification.mail.queued"),
  /**
   * The mail of an answer, an extension or a request for papers was accepted or refused, or has
   * bounced.
   */
  MAIL_SETTLED("notification.mail.settled"),
  SHIPMENT_CREATED("document.envio.created"),
  /** A shipment was returned, or could not be delivered. */
  SHIPMENT_UNDELIVERED("document.envio.undelivered"),
  CALLBACK_DEFERRED("document.envio.callback_deferred"),
  RADICADO_PURGED("document.radicado.purged"),
  /** A closing, a hold or a new retention: what the WORM store keeps for it must follow. */
  EXPEDIENTE_PROTECTION_CHANGED("archive.expediente.protection_changed"),
  /** An index of the expediente has been sealed. */
  INDEX_SEALED("archive.expediente.index_sealed"),
  PACKAGE_DUE("preservation.aip.due"),
  /** A download could not read a stored copy. */
  COPY_SUSPECTED("preservation.copy.suspected"),
  /** A file was attached, or a package that holds it was made or destroyed. */
  SECOND_COPY_DUE("preservation.second_copy.due"),
  /** Of the record that has a new public version. */
  VERSION_PROPOSED("publication.version.proposed"),
  LOTE_EXECUTION_ORDERED("archive.lote.ordered"),
  INSTRUMENT_ISSUED("archive.instrument.issued");

  private final String code;

  EventType(String code) {
    this.code = code;
  }

  @Override
  public String code() {
    return code;
  }

  public Lane lane() {
    return switch (this) {
      case MAIL_QUEUED -> Lane.MAIL;
      case TEXT_DUE -> Lane.TEXT;
      case OCR_DUE -> Lane.OCR;
      case PACKAGE_DUE -> Lane.PACKAGING;
      case COPY_SUSPECTED -> Lane.REPAIR;
      case SECOND_COPY_DUE -> Lane.COPIES;
      default -> Lane.INTERNAL;
    };
  }
}
