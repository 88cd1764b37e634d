/**
 * Boxes and the folders in them: filling and moving them, their labels, and the conversion of free
 * text into boxes. Start at {@code Boxes}. It uses {@code shelf} for the places, and the
 * expedientes.
 */
package co.legajo.boxing;
