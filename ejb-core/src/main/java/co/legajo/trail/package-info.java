/**
 * Reading and searching the audit log. Names are looked up for each reader and never written into
 * it. Start at {@code AuditTrail}. It comes late because it names the things of most capabilities.
 */
package co.legajo.trail;
