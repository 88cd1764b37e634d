package co.legajo.it.disposal;

/**
 * A write by which a test knows how far a transaction has got. In a condition, {@code %1$s} is the
 * expediente , {@code %2$s} its radicado and {@code %3$s} its documento.
 */
enum Point {
  /** The checks are passed and the intention is written, not yet committed. */
  INTENTION(
      "UPDATE",
      "lote_items",
      "NEW.expediente_id = '%1$s' AND OLD.intencion IS NULL AND NEW.intencion IS NOT NULL"),
  /** The write-once objects are gone. */
  PRESERVATION("DELETE", "worm_objects", "OLD.owner_id = '%1$s'"),
  /** The anexos are gone too. */
  BYTES(
      "DELETE",
      "aips",
      "OLD.id IN (SELECT id FROM expediente_indices WHERE expediente_id = '%1$s')"),
  DERIVED("DELETE", "expediente_contents", "OLD.id = '%1$s'"),
  TEXT("INSERT", "tombstones", "NEW.expediente_id = '%1$s'"),
  /** Everything is written, and the commit has begun. */
  TOMBSTONE("INSERT", "tombstones", "NEW.expediente_id = '%1$s'"),
  ACTA(
      "INSERT",
      "actas",
      "NEW.lote_id IN (SELECT lote_id FROM lote_items WHERE expediente_id = '%1$s')"),

  HOLD("INSERT", "holds", "NEW.expediente_id = '%1$s'"),
  LINK("INSERT", "expediente_links", "NEW.radicado_id = '%2$s'"),
  REOPENING("UPDATE", "expedientes", "NEW.id = '%1$s' AND NEW.estado = 'abierto'"),
  RENEWAL("INSERT", "worm_objects", "NEW.owner_id = '%1$s'"),
  PACKAGE(
      "UPDATE",
      "aips",
      "NEW.estado = 'guardado' AND NEW.id IN (SELECT id FROM expediente_indices WHERE expediente_id = '%1$s')"),
  DOCUMENT_LEVEL("UPDATE", "radicados", "NEW.id = '%3$s' AND NEW.nivel_acceso <> OLD.nivel_acceso"),
  REPAIR("UPDATE", "fixity_failures", "NEW.owner_id IN ('%1$s', '%2$s', '%3$s')");

  final String operation;
  final String table;
  final String condition;

  Point(String operation, String table, String condition) {
    this.operation = operation;
    this.table = table;
    this.condition = condition;
  }

  boolean atCommit() {
    return this == TOMBSTONE || this == ACTA;
  }
}
