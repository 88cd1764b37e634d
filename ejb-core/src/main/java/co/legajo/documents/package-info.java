/**
 * What an expediente holds: its own documentos with their versions and fields, the list of those
 * and of its radicados, and their folios. Start at {@code DocumentoFiling}. It uses {@code
 * records}, and comes after search and publication because a new version takes the old one out of
 * both.
 */
package co.legajo.documents;
