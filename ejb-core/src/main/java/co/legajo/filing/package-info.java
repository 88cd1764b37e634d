/**
 * What staff do with radicados: file, read, correct and annul them. Start at {@code Filing}. It
 * uses {@code records} and {@code register}, and comes after search and correspondence because its
 * list is a search and a correction changes the trámite.
 */
package co.legajo.filing;
