package co.legajo.inventory;

import co.legajo.content.store.ExpedienteId;

/**
 * A CDI event, in the transaction: an expediente's title or the dates of its paper were corrected.
 */
public record Redescribed(ExpedienteId expediente) {}
