package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads and writes documentos. Whoever writes one holds its expediente's lock. */
@ApplicationScoped
public class DocumentoStore {
  private static final String VIEW =
      """
      SELECT secrecy.nivel AS nivel_acceso, secrecy.fundamento, secrecy.reserva_hasta, r.id, r.estado,
        r.radicado_at AS incorporado_at, r.estado = 'anulado' AS excluido,
        jsonb_build_object('nivel', r.nivel_acceso, 'fundamento', c.fundamento, 'reserva_hasta', r.reserva_hasta) AS acceso_propio,
        c.asunto AS nombre, c.descripcion, c.motivo_anulacion AS motivo_exclusion, d.*, e.numero AS expediente,
        (SELECT codigo FROM dependencias WHERE id = coalesce(e.heir_id, r.dependencia_id)) AS dependencia,
        (SELECT %s FROM anexos WHERE radicado_id = r.id AND NOT replaced) AS archivo
      FROM unnest(:ids::uuid[]) WITH ORDINALITY AS asked (id, place)
      JOIN radicados r USING (id)
      LEFT JOIN radicado_contents c USING (id)
      LEFT JOIN documentos d USING (id)
      LEFT JOIN expedientes e ON e.id = d.expediente_id
      CROSS JOIN secrecy_on(r.id, :businessDay) secrecy
      WHERE r.numero IS NULL AND {filters}
      ORDER BY asked.place
      """
          .formatted(RadicadoTextStore.FILE_AS_JSON);

  @Inject Sql sql;

  /** Refuses with 404 what is unknown or hidden, and with 410 what was destroyed. */
  public Documento get(RadicadoId id, Visibility visibility) {
    return find(id, visibility).orElseThrow(Problem::notFound);
  }

  /** The same, but empty for what is unknown or hidden. */
  public Optional<Documento> find(RadicadoId id, Visibility visibility) {
    return read(List.of(id), visibility, "true").stream().findFirst();
  }

  /** In the order asked for, without radicados and those that are hidden or were destroyed. */
  public List<Documento> visible(List<RadicadoId> ids, Visibility visibility) {
    return ids.isEmpty() ? List.of() : read(ids, visibility, "r.estado <> 'eliminado'");
  }

  /** Those of the records that are documentos, destroyed or not. */
  public List<RadicadoId> among(Collection<RadicadoId> ids) {
    return sql.of(
            "SELECT id FROM radicados WHERE id = ANY (:ids::uuid[]) AND numero IS NULL ORDER BY seq")
        .bindAll("ids", ids)
        .ids("id", RadicadoId::new);
  }

  public boolean anyOnPaper(ExpedienteId expediente) {
    return sql.of(
            """
            SELECT FROM documentos JOIN radicados r USING (id)
            WHERE expediente_id = :id AND origen = 'papel' AND r.estado = 'radicado' LIMIT 1
            """)
        .bind("id", expediente)
        .any();
  }

  /** An office that had the expediente only before this never holds it. */
  public RadicadoId add(
      ExpedienteId expediente,
      DocumentoText text,
      Secrecy secrecy,
      @Nullable AccountId by,
      Instant now) {
    RadicadoId id = new RadicadoId(Uuids.next());
    sql.of(
            "INSERT INTO custody SELECT :id, s.dependencia_id FROM expedientes e JOIN subseries s ON s.id = e.subserie_id WHERE e.id = :expediente")
        .bind("id", id)
        .bind("expediente", expediente)
        .defer();
    bind(
            """
            WITH said AS (
              INSERT INTO radicado_contents (id, asunto, descripcion, fundamento)
              VALUES (:id, :nombre, :descripcion, :fundamento)),
            record AS (
              INSERT INTO radicados (id, radicado_at, radicado_por, estado, dependencia_id, nivel_acceso, reserva_hasta)
              SELECT :id, :now, :by::uuid, 'radicado', s.dependencia_id, :nivel::text, :reservaHasta::date
              FROM expedientes e JOIN subseries s ON s.id = e.subserie_id WHERE e.id = :expediente)
            INSERT INTO expediente_links (expediente_id, radicado_id, linked_at, documento)
            VALUES (:expediente, :id, :now, true)
            """,
            id,
            text)
        .bindFields(secrecy)
        .bind("expediente", expediente)
        .bind("by", by)
        .bind("now", now)
        .defer();
    bind(
            """
            INSERT INTO documentos (id, expediente_id, link_seq, fecha_documento, origen, tipo_documental, folios, campos)
            SELECT :id, expediente_id, seq, :fechaDocumento, :origen::text, :tipoDocumental::text, :folios::int4, :campos::jsonb
            FROM expediente_links WHERE radicado_id = :id
            """,
            id,
            text)
        .defer();
    return id;
  }

  public void save(RadicadoId id, DocumentoText text) {
    bind(
            """
            WITH said AS (UPDATE radicado_contents SET asunto = :nombre, descripcion = :descripcion WHERE id = :id)
            UPDATE documentos
            SET fecha_documento = :fechaDocumento, origen = :origen, tipo_documental = :tipoDocumental,
                folios = :folios::int4, campos = :campos::jsonb
            WHERE id = :id
            """,
            id,
            text)
        .update();
  }

  public void exclude(RadicadoId id, String motivo) {
    sql.of(
            """
            WITH said AS (UPDATE radicado_contents SET motivo_anulacion = :motivo WHERE id = :id)
            UPDATE radicados SET estado = 'anulado' WHERE id = :id
            """)
        .bind("id", id)
        .bind("motivo", motivo)
        .update();
  }

  /** The file takes the place of the one before, which is kept. */
  public void addVersion(RadicadoId id, StoredFile file, @Nullable Integer pages, Instant now) {
    sql.of(
            """
            WITH earlier AS (UPDATE anexos SET replaced = true WHERE radicado_id = :record AND NOT replaced)
            INSERT INTO anexos (id, radicado_id, orden, nombre, formato, tamano, sha256, anexado_at, paginas)
            SELECT :id, :record, coalesce(max(orden), 0) + 1, :nombre, :formato, :tamano, :sha256, :now, :pages::int4
            FROM anexos WHERE radicado_id = :record
            """)
        .bindFields(file)
        .bind("record", id)
        .bind("pages", pages)
        .bind("now", now)
        .defer();
  }

  private Query bind(String statement, RadicadoId id, DocumentoText text) {
    return sql.of(statement)
        .bindFields(text)
        .bind("id", id)
        .bind("campos", Json.write(text.campos()));
  }

  /** The files go first, so that none is newer than the decision to show them. */
  private List<Documento> read(List<RadicadoId> ids, Visibility visibility, String condition) {
    Map<UUID, List<Documento.DocumentVersion>> versions = new HashMap<>();
    sql.of(
            """
            SELECT radicado_id, orden AS version, %s AS archivo, paginas, anexado_at AS incorporada_at
            FROM anexos WHERE radicado_id IN (SELECT id FROM documentos WHERE id = ANY (:ids::uuid[])) ORDER BY orden
            """
                .formatted(RadicadoTextStore.FILE_AS_JSON))
        .bindAll("ids", ids)
        .list(row -> Map.entry(row.uuid("radicado_id"), row.as(Documento.DocumentVersion.class)))
        .forEach(
            one ->
                versions
                    .computeIfAbsent(one.getKey(), id -> new ArrayList<>())
                    .add(one.getValue()));
    return visibility
        .restrict(sql.of(VIEW).where(condition), "r")
        .bindAll("ids", ids)
        .bind("businessDay", sql.today())
        .list(row -> documento(row, versions.getOrDefault(row.uuid("id"), List.of())));
  }

  private static Documento documento(Row row, List<Documento.DocumentVersion> versions) {
    if (row.coded("estado", EstadoRadicado.class) == EstadoRadicado.ELIMINADO) {
      throw Problem.destroyed(
          "El documento fue eliminado con su expediente, al terminar su retención.");
    }
    return row.lacking(Documento.class, "versiones").apply(List.copyOf(versions));
  }
}
