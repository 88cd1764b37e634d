package co.legajo.records.store;

import co.legajo.kernel.store.Query;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Which radicados are wanted; {@code q} is whatever was typed in the search box. */
public record RadicadoFilter(
    @Nullable String q,
    @Nullable TipoRadicado tipo,
    @Nullable EstadoRadicado estado,
    @Nullable String dependencia,
    @Nullable LocalDate desde,
    @Nullable LocalDate hasta) {

  public @Nullable Instant start(ZoneId zone) {
    return desde == null ? null : desde.atStartOfDay(zone).toInstant();
  }

  public @Nullable Instant end(ZoneId zone) {
    return hasta == null ? null : hasta.plusDays(1).atStartOfDay(zone).toInstant();
  }

  public RadicadoFilter undated() {
    return new RadicadoFilter(q, tipo, estado, dependencia, null, null);
  }

  /** Applies all but {@code q} to {@code radicados r}, and leaves out the destroyed. */
  public Query restrict(Query query, ZoneId zone) {
    if (estado != null) {
      // A literal, since a generic plan cannot use the partial index of the annulled.
      query.where("r.estado = '" + estado.code() + "'");
    }
    return query
        .where("r.estado <> 'eliminado'")
        .filter("r.tipo = :tipo", "tipo", tipo)
        .filter(
            "r.dependencia_id = (SELECT id FROM dependencias WHERE codigo = :dependencia)",
            "dependencia",
            dependencia)
        .filter("r.radicado_at >= :from", "from", start(zone))
        .filter("r.radicado_at < :to", "to", end(zone));
  }
}
