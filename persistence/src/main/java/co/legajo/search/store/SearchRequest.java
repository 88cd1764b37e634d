package co.legajo.search.store;

import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.Visibility;

/**
 * One caller's search. A radicado is found by its own words where {@code register} allows, and by
 * those of its anexos only where {@code documents} allows too.
 */
public record SearchRequest(
    SearchTerms terms, RadicadoFilter filter, Visibility register, Visibility documents) {}
