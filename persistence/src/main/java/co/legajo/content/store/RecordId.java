package co.legajo.content.store;

import co.legajo.kernel.store.Identifier;

/** Identifies a record: a radicado, a documento or an expediente. */
public sealed interface RecordId extends Identifier permits RadicadoId, ExpedienteId {}
