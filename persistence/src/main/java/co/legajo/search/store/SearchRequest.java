package co.legajo.search.store;

import co.legajo.records.store.Clase;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.Visibility;
import java.util.Set;

/**
 * One caller's search. A radicado is found by its own words where {@code register} allows, and by
 * those of its anexos only where {@code documents} allows too. A documento is in no register, and
 * is found only where {@code documents} allows.
 */
public record SearchRequest(
    SearchTerms terms,
    Set<Clase> classes,
    RadicadoFilter filter,
    Visibility register,
    Visibility documents) {
  boolean wants(Clase clase) {
    return classes.contains(clase);
  }
}
