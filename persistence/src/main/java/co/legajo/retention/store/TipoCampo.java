package co.legajo.retention.store;

import co.legajo.kernel.store.Coded;

/** What a field of a subseries holds. */
public enum TipoCampo implements Coded {
  TEXTO,
  NUMERO,
  /** An amount in pesos. */
  VALOR,
  FECHA,
  NIT
}
