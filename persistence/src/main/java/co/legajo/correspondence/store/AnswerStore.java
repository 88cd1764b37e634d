package co.legajo.correspondence.store;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;

/** Which files of a salida make up the answer, and when the petitioner first read it. */
@ApplicationScoped
public class AnswerStore {
  @Inject Sql sql;

  /** Marks as signed all the anexos that the salida has now. */
  public void markSigned(RadicadoId salida) {
    sql.of("UPDATE anexos SET signed = true WHERE radicado_id = :id").bind("id", salida).update();
  }

  /** Empty unless Legajo signed the salida. */
  public List<FileId> signedFiles(RadicadoId salida) {
    return sql.of("SELECT id FROM anexos WHERE radicado_id = :id AND signed")
        .bind("id", salida)
        .list(AnswerStore::file);
  }

  public void chooseFiles(RadicadoId petition, RadicadoId salida, List<FileId> files) {
    sql.of(
            """
            INSERT INTO answer_deliveries (radicado_id, salida_id, anexos) VALUES (:id, :salida, :files::uuid[])
            ON CONFLICT (radicado_id, salida_id) DO UPDATE SET anexos = excluded.anexos
            """)
        .bind("id", petition)
        .bind("salida", salida)
        .bindAll("files", files)
        .update();
  }

  public List<FileId> chosenFiles(RadicadoId petition, RadicadoId salida) {
    return sql.of(
            "SELECT unnest(anexos) AS id FROM answer_deliveries WHERE radicado_id = :id AND salida_id = :salida")
        .bind("id", petition)
        .bind("salida", salida)
        .list(AnswerStore::file);
  }

  /** True if this is the first reading. */
  public boolean noteReading(RadicadoId petition, RadicadoId salida, Instant now) {
    return sql.of(
                """
                INSERT INTO answer_deliveries AS d (radicado_id, salida_id, read_at) VALUES (:id, :salida, :now)
                ON CONFLICT (radicado_id, salida_id) DO UPDATE SET read_at = excluded.read_at WHERE d.read_at IS NULL
                """)
            .bind("id", petition)
            .bind("salida", salida)
            .bind("now", now)
            .update()
        == 1;
  }

  public Optional<OffsetDateTime> firstReading(RadicadoId petition, RadicadoId salida) {
    return sql.of(
            "SELECT read_at FROM answer_deliveries WHERE radicado_id = :id AND salida_id = :salida AND read_at IS NOT NULL")
        .bind("id", petition)
        .bind("salida", salida)
        .first(row -> row.time("read_at"));
  }

  private static FileId file(Row row) {
    return new FileId(row.uuid("id"));
  }
}
