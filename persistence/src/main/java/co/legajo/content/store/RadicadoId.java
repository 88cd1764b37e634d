package co.legajo.content.store;

import java.util.UUID;

/** Identifies a radicado, or a documento: a record of the same tables that has no number. */
public record RadicadoId(UUID value) implements RecordId {}
