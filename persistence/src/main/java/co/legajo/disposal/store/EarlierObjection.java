package co.legajo.disposal.store;

import java.time.LocalDate;

/** That the committee spared an expediente from a lote, on a day, by upholding an objection. */
public record EarlierObjection(LoteId loteId, String lote, LocalDate fecha) {}
