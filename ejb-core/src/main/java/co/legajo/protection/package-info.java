/**
 * Makes the WORM store's locks follow each expediente's retention and legal holds, and renews them.
 * Start at {@code ExpedienteProtection}. It uses {@code worm} and the expedientes' stores.
 */
package co.legajo.protection;
