package co.legajo.records.store;

import co.legajo.retention.store.TipoCampo;

/**
 * The value of a field that a subseries defines. It carries the field's name and type, so it still
 * reads if the subseries drops the field, or the expediente moves to another.
 */
public record ValorCampo(String clave, String nombre, TipoCampo tipo, String valor) {}
