package co.legajo.publication.store;

import co.legajo.content.store.RadicadoId;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A radicado that is open or once was. One that is no longer open has no description. */
public record Harvested(
    RadicadoId id, Instant changedAt, List<String> series, @Nullable Description description) {
  /**
   * What the public is told of an open record. Its parties are left out, and a documento has no
   * number.
   */
  public record Description(
      @Nullable String numero,
      String titulo,
      OffsetDateTime radicadoAt,
      boolean versionPublica,
      List<String> dependencias,
      List<String> subseries,
      List<String> expedientes,
      List<String> formatos,
      List<String> nodes) {}
}
