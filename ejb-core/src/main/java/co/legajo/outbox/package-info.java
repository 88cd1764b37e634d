/**
 * Events, for work that may wait. A change commits with its event in the entity's {@link
 * co.legajo.outbox.store.Outbox}, and with a note that tells the platform which entity has work.
 * {@link co.legajo.outbox.Relay} gives entities turns by those notes, and {@link
 * co.legajo.outbox.Delivery} hands a turn's events to their consumers or to the lane's handler. It
 * uses {@code background}, {@code tenant}, {@code audit} and {@code kernel}.
 */
package co.legajo.outbox;
