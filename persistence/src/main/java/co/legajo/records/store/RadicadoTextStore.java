package co.legajo.records.store;

import co.legajo.content.store.FileId;
import co.legajo.content.store.FileTable;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what radicados say, and the rows of their anexos. */
@ApplicationScoped
public class RadicadoTextStore implements FileTable {
  /** SQL for a row of {@code anexos} as a {@link StoredFile}. */
  public static final String FILE_AS_JSON =
      "jsonb_build_object('id', anexos.id, 'nombre', nombre, 'formato', formato, 'tamano', tamano, 'sha256', sha256)";

  @Inject Sql sql;

  @Override
  public String fileTable() {
    return "anexos";
  }

  /** Only the first save sets {@code descripcion} and {@code fundamento}. */
  public void save(RadicadoId id, RadicadoText text) {
    Party from = text.remitente();
    Party to = text.destinatario();
    sql.of(
            """
        INSERT INTO radicado_contents (id, asunto, descripcion, remitente, destinatario, fundamento)
        VALUES (:id, :asunto, :descripcion, :remitente, :destinatario, :fundamento)
        ON CONFLICT (id) DO UPDATE
        SET (asunto, remitente, destinatario) = (excluded.asunto, excluded.remitente, excluded.destinatario)
        """)
        .bindFields(text)
        .bind("id", id)
        .bind("remitente", from == null ? null : Json.write(from))
        .bind("destinatario", to == null ? null : Json.write(to))
        .defer();
  }

  public void explainAnnulment(RadicadoId id, String motivo) {
    sql.of("UPDATE radicado_contents SET motivo_anulacion = :motivo WHERE id = :id")
        .bind("id", id)
        .bind("motivo", motivo)
        .update();
  }

  /** After those that it has. */
  public List<Anexo> attach(
      RadicadoId id, List<StoredFile> files, @Nullable String tipoDocumental, Instant now) {
    List<Anexo> anexos = new ArrayList<>();
    for (StoredFile file : files) {
      sql.of(
              """
              INSERT INTO anexos (id, radicado_id, orden, nombre, formato, tamano, sha256, tipo_documental, anexado_at)
              SELECT :id, :radicado, coalesce(max(orden), 0) + 1, :nombre, :formato, :tamano, :sha256, :tipo, :now
              FROM anexos
              WHERE radicado_id = :radicado
              """)
          .bindFields(file)
          .bind("radicado", id)
          .bind("tipo", tipoDocumental)
          .bind("now", now)
          .defer();
      anexos.add(
          new Anexo(
              file.id(),
              file.nombre(),
              file.formato(),
              file.tamano(),
              file.sha256(),
              tipoDocumental));
    }
    return List.copyOf(anexos);
  }

  public List<FileId> filesOf(Collection<RadicadoId> ids) {
    return sql.of("SELECT id FROM anexos WHERE radicado_id = ANY (:ids::uuid[]) ORDER BY id")
        .bindAll("ids", ids)
        .ids("id", FileId::new);
  }

  public List<StoredFile> files(Collection<FileId> ids) {
    return sql.of(
            "SELECT * FROM anexos WHERE id = ANY (:ids::uuid[]) ORDER BY array_position(:ids::uuid[], id)")
        .bindAll("ids", ids)
        .list(StoredFile.class);
  }
}
