package co.legajo.publication.store;

import co.legajo.content.store.FileId;
import co.legajo.content.store.FileTable;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Public versions. Whoever changes one holds its radicado's lock. */
@ApplicationScoped
public class PublicVersionStore implements FileTable {
  private static final String VIEW =
      """
      SELECT v.*, c.titulo, c.nombre
      FROM public_versions v
      LEFT JOIN public_version_contents c USING (id)
      WHERE v.radicado_id = :radicado AND {filters}
      ORDER BY v.id
      LIMIT :limit
      """;

  @Inject Sql sql;
  @Inject Outbox outbox;

  @Override
  public String fileTable() {
    return "public_version_contents";
  }

  public void add(RadicadoId radicado, StoredFile file, String titulo, Instant now) {
    sql.of(
            """
            WITH version AS (
              INSERT INTO public_versions (id, radicado_id, sha256, estado, propuesta_at)
              VALUES (:id, :radicado, :sha256, 'propuesta', :now))
            INSERT INTO public_version_contents (id, radicado_id, titulo, nombre, formato, tamano)
            VALUES (:id, :radicado, :titulo, :nombre, :formato, :tamano)
            """)
        .bindFields(file)
        .bind("radicado", radicado)
        .bind("now", now)
        .bind("titulo", titulo)
        .update();
    outbox.emit(EventType.VERSION_PROPOSED, radicado);
  }

  public PublicVersion get(RadicadoId radicado, FileId id) {
    return first(radicado, "v.id = :value", id).orElseThrow(Problem::notFound);
  }

  public Optional<PublicVersion> approved(RadicadoId radicado) {
    return first(radicado, "v.estado = :value", EstadoVersion.APROBADA);
  }

  /** Those that are proposed or approved. */
  public List<PublicVersion> standing(RadicadoId radicado) {
    return sql.of(VIEW)
        .bind("radicado", radicado)
        .where("v.estado <> 'retirada'")
        .bind("limit", null)
        .list(PublicVersion.class);
  }

  public Page<PublicVersion> page(RadicadoId radicado, PageRequest page) {
    return sql.of(VIEW)
        .bind("radicado", radicado)
        .filter("v.id > :after", "after", page.afterId())
        .page(page, "id", PublicVersion.class);
  }

  public Optional<StoredFile> file(RadicadoId radicado, FileId id) {
    return sql.of(
            """
            SELECT c.*, v.sha256
            FROM public_version_contents c
            JOIN public_versions v USING (id)
            WHERE id = :id AND v.radicado_id = :radicado
            """)
        .bind("id", id)
        .bind("radicado", radicado)
        .first(StoredFile.class);
  }

  /** It records the level as the open views see it, without letting any reserve run out. */
  public void approve(FileId id, Instant now) {
    sql.of(
            """
            UPDATE public_versions
            SET estado = 'aprobada', nivel_acceso = (secrecy_on(radicado_id, NULL)).nivel, aprobada_at = :now
            WHERE id = :id
            """)
        .bind("id", id)
        .bind("now", now)
        .update();
  }

  /** Makes every approved version a proposal again, and gives their radicados. */
  public List<RadicadoId> revokeApprovals() {
    return sql.of(
            """
            UPDATE public_versions
            SET estado = 'propuesta', nivel_acceso = NULL, aprobada_at = NULL
            WHERE estado = 'aprobada' AND id IN (SELECT id FROM public_version_contents)
            RETURNING radicado_id
            """)
        .ids("radicado_id", RadicadoId::new);
  }

  public void withdraw(FileId id, CausaRetiro causa, Instant now) {
    sql.of(
            """
            UPDATE public_versions
            SET estado = 'retirada', causa = :causa, retirada_at = :now
            WHERE id = :id
            """)
        .bind("id", id)
        .bind("causa", causa)
        .bind("now", now)
        .update();
  }

  private Optional<PublicVersion> first(RadicadoId radicado, String condition, Object value) {
    return sql.of(VIEW)
        .bind("radicado", radicado)
        .filter(condition, "value", value)
        .bind("limit", 1)
        .first(PublicVersion.class);
  }
}
