/**
 * Detects that the database was restored from a backup, and redoes from the ledger what that undid.
 * Start at {@code RestoreChecks} and {@code Reconciliation}. It uses {@code worm}, {@code disposal}
 * and {@code publication}.
 */
package co.legajo.restore;
