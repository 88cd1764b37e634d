/**
 * Retention schedules (TRD): how long each subseries is kept, and what happens then. A version has
 * a table for each of its offices, which is a draft, in force or repealed. {@code form} reads the
 * spreadsheets that entities already have, and writes the official form. Start at {@code TrdImport}
 * and {@code TablesInForce}. It uses offices, {@code table} and {@code print}. A draft is put in
 * force by {@code casefile.TrdEnactment}, since its lists of readers must follow.
 */
package co.legajo.retention;
