package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every version of each expediente's index. None is ever changed. */
@ApplicationScoped
public class IndexStore {
  private static final String LATEST =
      "SELECT *, documentos AS documents, paginas AS pages FROM expediente_indices WHERE {filters} ORDER BY version DESC LIMIT 1";

  @Inject Sql sql;

  public void add(Index index, Instant now) {
    sql.of(
            """
        INSERT INTO expediente_indices (id, expediente_id, version, created_at, radicados, documentos, paginas, xml)
        VALUES (:id, :expediente, :version, :now, :radicados::uuid[], :documents, :pages, :xml)
        """)
        .bindFields(index)
        .bind("now", now)
        .bindAll("radicados", index.radicados())
        .bind("xml", index.xml().value())
        .update();
  }

  /** A version, or the latest. */
  public Optional<Index> find(ExpedienteId expediente, @Nullable Integer version) {
    return sql.of(LATEST)
        .filter("expediente_id = :id", "id", expediente)
        .filter("version = :version", "version", version)
        .first(Index.class);
  }

  /** They are numbered from 1. */
  public int versionsOf(ExpedienteId expediente) {
    return sql.of(
            "SELECT count(*)::int AS versions FROM expediente_indices WHERE expediente_id = :id")
        .bind("id", expediente)
        .one(row -> row.integer("versions"));
  }

  /** Empty once its expediente is destroyed. */
  public Optional<Index> find(IndexId id) {
    return sql.of(LATEST).filter("id = :id", "id", id).first(Index.class);
  }
}
