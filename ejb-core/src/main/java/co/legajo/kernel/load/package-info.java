/**
 * What keeps slow, stalled and idle clients from using up a node's threads and memory. These are
 * the rules; {@code kernel.http.ClientLimits} applies them to each request. They are here so that
 * both WARs of the EAR share one count.
 */
package co.legajo.kernel.load;
