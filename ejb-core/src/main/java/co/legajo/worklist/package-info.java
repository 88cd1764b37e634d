/**
 * What is going on with an expediente, and the archive's work that waits for each user. Start at
 * {@code Situations} and {@code PendingWork}. It only reads what loans, transfers, lotes and public
 * versions keep, so it comes after them all.
 */
package co.legajo.worklist;
