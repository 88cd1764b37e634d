package co.legajo.retention.store;

import java.util.List;

/** What the expedientes of a subseries hold. It is a working aid, and no part of the legal rule. */
public record Contenido(
    List<String> tiposDocumentales, List<String> tiposObligatorios, List<Campo> campos) {
  public static final int MOST_CAMPOS = 50;
}
