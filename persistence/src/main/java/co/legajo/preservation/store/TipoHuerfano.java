package co.legajo.preservation.store;

import co.legajo.kernel.store.Coded;

/** What an orphan is. */
public enum TipoHuerfano implements Coded {
  ARCHIVO,
  INDICE,
  AIP
}
