package co.legajo.preservation.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the stores hold and no other row names, and whose it is. */
@ApplicationScoped
public class OrphanStore {
  /** Whether the orphan {@code o} says that it is of a record that the database has. */
  private static final String OF_KNOWN_RECORD =
      """
      (EXISTS (SELECT FROM expedientes WHERE id = o.closing_of) OR EXISTS (SELECT FROM radicados WHERE id = o.radicado_id))
      """;

  @Inject Sql sql;

  /** The expediente with which an orphan is to go. */
  public record Home(CopyId orphan, ExpedienteId expediente) {}

  /** Those of the write-once objects that are neither announced nor known as orphans. */
  public List<WormObjectId> unknown(Collection<WormObjectId> objects) {
    return sql.of(
            """
            SELECT object FROM unnest(:ids::uuid[]) object
            WHERE NOT EXISTS (SELECT FROM worm_objects WHERE id = object)
              AND NOT EXISTS (SELECT FROM orphans WHERE id = object)
            """)
        .bindAll("ids", objects)
        .list(row -> new WormObjectId(row.uuid("object")));
  }

  public List<FileId> files() {
    return sql.of("SELECT id FROM orphans WHERE tipo = 'archivo'")
        .list(row -> new FileId(row.uuid("id")));
  }

  public void addFile(Orphan file, @Nullable RadicadoId owner, Instant now) {
    insert(file, now).bind("radicado", owner).update();
  }

  public void addObject(Orphan object, @Nullable LostClosing closing, Instant now) {
    Query insert = insert(object, now);
    if (closing != null) {
      insert
          .bind("closing", closing.expediente())
          .bind("numero", closing.numero())
          .bind("subserie", closing.subserie())
          .bindAll("files", closing.documents().stream().map(LostClosing.Document::file).toList())
          .bindAll(
              "hashes", closing.documents().stream().map(LostClosing.Document::sha256).toList());
      closing.documents().forEach(this::noteOwner);
    }
    insert.update();
  }

  public Optional<Orphan> find(CopyId id) {
    return sql.of("SELECT * FROM orphans WHERE id = :id").bind("id", id).first(OrphanStore::orphan);
  }

  public boolean ofKnownRecord(CopyId id) {
    return sql.of("SELECT FROM orphans o WHERE id = :id AND " + OF_KNOWN_RECORD)
        .bind("id", id)
        .any();
  }

  /**
   * The expediente for which each was made or, if that is lost, the only one of its subseries that
   * has every document of its package again.
   */
  public List<Home> homesFound() {
    return sql.of(
            """
            SELECT o.id, e.id AS home
            FROM orphans o
            JOIN expedientes e ON e.id = o.closing_of
            WHERE o.expediente_id IS NULL
            UNION ALL
            SELECT o.id, (array_agg(e.id))[1]
            FROM orphans o
            JOIN expedientes e ON e.subserie_id = o.subserie_id AND e.estado IN ('abierto', 'cerrado')
            WHERE o.expediente_id IS NULL AND o.hashes <> '{}' AND NOT %s
              AND o.hashes <@ ARRAY(SELECT a.sha256 FROM expediente_links l JOIN anexos a USING (radicado_id)
                                    WHERE l.expediente_id = e.id AND l.unlinked_at IS NULL)
            GROUP BY o.id
            HAVING count(*) = 1
            """
                .formatted(OF_KNOWN_RECORD))
        .list(row -> new Home(new CopyId(row.uuid("id")), new ExpedienteId(row.uuid("home"))));
  }

  /**
   * With the other objects of the same lost expediente. They become its write-once objects, so its
   * locks, holds and destruction reach them.
   */
  public void settle(Home home) {
    sql.of(
            """
            WITH settled AS (
              UPDATE orphans SET expediente_id = :home
              WHERE id = :id OR closing_of = (SELECT closing_of FROM orphans WHERE id = :id)
              RETURNING *)
            INSERT INTO worm_objects (id, tipo, owner_id, source_id, sha256, tamano, version_id, locked_through)
            SELECT id, 'huerfano', :home, id, sha256, tamano, version_id, '1970-01-01' FROM settled WHERE version_id IS NOT NULL
            ON CONFLICT (id) DO UPDATE SET owner_id = excluded.owner_id WHERE worm_objects.tipo = 'huerfano'
            """)
        .bind("id", home.orphan())
        .bind("home", home.expediente())
        .update();
  }

  public Optional<ExpedienteId> homeOf(CopyId id) {
    return sql.of("SELECT expediente_id FROM orphans WHERE id = :id AND expediente_id IS NOT NULL")
        .bind("id", id)
        .first(row -> new ExpedienteId(row.uuid("expediente_id")));
  }

  /**
   * The orphans that go with an expediente and its radicados. A file whose radicado is lost goes if
   * the expediente listed it or has the same bytes, and no record that stays does either.
   */
  public List<String> goingWith(ExpedienteId expediente, Collection<RadicadoId> radicados) {
    return sql.of(
            """
            SELECT id FROM orphans o
            WHERE CASE
              WHEN o.expediente_id IS NOT NULL THEN o.expediente_id = :expediente
              WHEN o.tipo <> 'archivo' THEN false
              WHEN EXISTS (SELECT FROM radicados WHERE id = o.radicado_id) THEN o.radicado_id = ANY (:radicados::uuid[])
              WHEN EXISTS (SELECT FROM orphans WHERE files @> ARRAY[o.id] AND expediente_id IS DISTINCT FROM :expediente) THEN false
              WHEN EXISTS (SELECT FROM orphans WHERE files @> ARRAY[o.id])
                OR o.sha256 IN (SELECT sha256 FROM anexos WHERE radicado_id = ANY (:radicados::uuid[]))
                THEN NOT EXISTS (SELECT FROM anexos WHERE sha256 = o.sha256 AND radicado_id <> ALL (:radicados::uuid[]))
              END
            ORDER BY id
            """)
        .bind("expediente", expediente)
        .bindAll("radicados", radicados)
        .list(row -> row.text("id"));
  }

  /** One line for each lost expediente, and for each file that none lists. */
  public Page<OrphanView> page(PageRequest page, ZoneId zone) {
    return sql.of(
            """
            SELECT o.*, cardinality(o.files) AS documentos, e.numero AS expediente, r.id AS known_radicado,
              r.numero AS radicado, NOT %s AS asociable
            FROM orphans o
            LEFT JOIN expedientes e ON e.id = o.expediente_id
            LEFT JOIN radicados r ON r.id = o.radicado_id
            WHERE {filters}
              AND NOT EXISTS (SELECT FROM orphans WHERE files @> ARRAY[o.id])
              AND NOT EXISTS (SELECT FROM orphans later
                              WHERE later.closing_of = o.closing_of AND (later.tipo = 'aip', later.id) > (o.tipo = 'aip', o.id))
            ORDER BY o.id
            LIMIT :limit
            """
                .formatted(OF_KNOWN_RECORD))
        .filter("o.id > :after", "after", page.afterId())
        .page(
            page,
            "id",
            row ->
                new OrphanView(
                    new CopyId(row.uuid("id")),
                    row.coded("tipo", TipoHuerfano.class),
                    row.text("formato"),
                    row.number("tamano"),
                    row.time("found_at", zone),
                    row.optionalText("numero"),
                    row.integer("documentos"),
                    row.optionalId("expediente_id", ExpedienteId::new),
                    row.optionalText("expediente"),
                    row.optionalId("known_radicado", RadicadoId::new),
                    row.optionalText("radicado"),
                    row.flag("asociable")));
  }

  public void delete(List<String> ids) {
    sql.of("DELETE FROM orphans WHERE id = ANY (:ids::uuid[])").bindAll("ids", ids).update();
  }

  public List<String> existing(List<String> ids) {
    return sql.of("SELECT id FROM orphans WHERE id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .list(row -> row.text("id"));
  }

  private void noteOwner(LostClosing.Document document) {
    sql.of("UPDATE orphans SET radicado_id = :radicado WHERE id = :id AND radicado_id IS NULL")
        .bind("id", document.file())
        .bind("radicado", document.radicado())
        .update();
  }

  private Query insert(Orphan orphan, Instant now) {
    return sql.of(
            """
            INSERT INTO orphans
              (id, tipo, formato, tamano, sha256, version_id, found_at, radicado_id, closing_of, numero, subserie_id, files, hashes)
            VALUES (:id, :tipo, :formato, :tamano, :sha256, :version, :now, :radicado, :closing, :numero, :subserie,
              :files::uuid[], :hashes::text[])
            ON CONFLICT DO NOTHING
            """)
        .bind("id", orphan.id())
        .bind("tipo", orphan.tipo())
        .bind("formato", orphan.formato())
        .bind("tamano", orphan.tamano())
        .bind("sha256", orphan.sha256())
        .bind("version", orphan.version())
        .bind("now", now)
        .bind("radicado", null)
        .bind("closing", null)
        .bind("numero", null)
        .bind("subserie", null)
        .bindAll("files", List.of())
        .bindAll("hashes", List.of());
  }

  private static Orphan orphan(Row row) {
    return new Orphan(
        new CopyId(row.uuid("id")),
        row.coded("tipo", TipoHuerfano.class),
        row.text("formato"),
        row.number("tamano"),
        row.text("sha256"),
        row.optionalText("version_id"));
  }
}
