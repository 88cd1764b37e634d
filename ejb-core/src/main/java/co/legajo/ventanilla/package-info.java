/**
 * The public's counter: filing a petition, a document or an objection, and following it with a
 * tracking code. Start at {@code PublicFiling} and {@code Ventanilla}. It uses {@code citizen}, and
 * comes after {@code correspondence} and {@code disposal}, whose answers it shows.
 */
package co.legajo.ventanilla;
