package co.legajo.retention.store;

import org.jspecify.annotations.Nullable;

/**
 * A typed field that a subseries defines.
 *
 * @param clave what its values are kept under. It outlasts a change of name, and within a subseries
 *     is never given to another field or type
 * @param tipoDocumental the type of the documents that have it; with none, the expediente has it
 */
public record Campo(
    String clave,
    String nombre,
    TipoCampo tipo,
    boolean obligatorio,
    @Nullable String tipoDocumental) {}
