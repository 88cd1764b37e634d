package co.legajo.retention;

import co.legajo.table.Words;
import java.util.HashSet;
import java.util.Set;

/** Gives the fields of one subseries keys that none of its fields has ever had. */
final class Claves {
  static final String PATTERN = "[a-z][a-z0-9_]{0,39}";
  private static final int LONGEST_STEM = 32;

  private final Set<String> used;

  Claves(Set<String> used) {
    this.used = new HashSet<>(used);
  }

  /** False if it was used before. */
  boolean take(String clave) {
    return used.add(clave);
  }

  /** "Número de contrato" gets {@code numero_de_contrato}, or else {@code numero_de_contrato_2}. */
  String next(String nombre) {
    String words = String.join("_", Words.of(nombre)).replaceAll("[^a-z0-9_]", "");
    String stem = words.matches("[a-z].*") ? words : "campo_" + words;
    stem = stem.substring(0, Math.min(stem.length(), LONGEST_STEM)).replaceFirst("_+$", "");
    String clave = stem;
    for (int n = 2; !take(clave); n++) {
      clave = stem + "_" + n;
    }
    return clave;
  }
}
