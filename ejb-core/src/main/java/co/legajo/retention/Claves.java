package co.legajo.retention;

import co.legajo.retention.store.Campo;
import co.legajo.retention.store.ContenidoStore.UsedClave;
import co.legajo.table.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives the fields of one subseries keys that no other of its fields has ever had. */
final class Claves {
  static final String PATTERN = "[a-z][a-z0-9_]{0,39}";
  private static final int LONGEST_STEM = 32;

  private final List<UsedClave> former;
  private final Set<String> taken = new HashSet<>();

  Claves(List<UsedClave> former) {
    this.former = former;
    former.forEach(used -> taken.add(used.clave()));
  }

  /** False if it was used before. */
  boolean take(String clave) {
    return taken.add(clave);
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

  /** A file's fields keep the keys that they came with, unless one is unfit or had another type. */
  List<Campo> settle(List<Campo> imported) {
    imported.forEach(field -> take(field.clave()));
    Set<String> kept = new HashSet<>();
    List<Campo> settled = new ArrayList<>();
    for (Campo field : imported) {
      boolean fits =
          field.clave().matches(PATTERN)
              && former.stream()
                  .noneMatch(
                      used -> used.clave().equals(field.clave()) && used.tipo() != field.tipo())
              && kept.add(field.clave());
      settled.add(
          fits
              ? field
              : new Campo(
                  next(field.nombre()),
                  field.nombre(),
                  field.tipo(),
                  field.obligatorio(),
                  field.tipoDocumental()));
    }
    return settled;
  }
}
