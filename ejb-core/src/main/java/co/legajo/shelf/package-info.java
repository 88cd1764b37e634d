/**
 * The depósitos and shelves of an entity, and the rows of its boxes. Start at {@code Places}. It
 * knows nothing of expedientes: what a box holds is in {@code boxing}.
 */
package co.legajo.shelf;
