package co.legajo.disposal;

import co.legajo.content.store.ExpedienteId;
import java.util.List;

/**
 * Titles that an archivist masked, as the ledger knows them, so that a restore shows none again.
 */
public record MaskedTitles(List<ExpedienteId> expedientes) {}
