package co.legajo.orphans.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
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

  /** Whether the ledger knows of a hold on the expediente for which {@code o} was made. */
  private static final String WAS_HELD =
      """
      (o.closing_of IN (SELECT (body::jsonb ->> 'expediente')::uuid FROM ledger_entries WHERE name ^@ '%s'))
      """
          .formatted(LedgerKind.HOLD.prefix());

  @Inject Sql sql;

  /** The expediente with which an orphan is to go. */
  public record Assignment(CopyId orphan, ExpedienteId expediente) {}

  /**
   * Gives the objects that have no row in worm_objects and are not registered as readable orphans.
   */
  public List<WormObjectId> unknown(Collection<WormObjectId> objects) {
    return sql.of(
            """
            SELECT object FROM unnest(:ids::uuid[]) object
            WHERE NOT EXISTS (SELECT FROM worm_objects WHERE id = object)
              AND NOT EXISTS (SELECT FROM orphans WHERE id = object AND tipo <> 'ilegible')
            """)
        .bindAll("ids", objects)
        .ids("object", WormObjectId::new);
  }

  public List<FileId> files() {
    return sql.of("SELECT id FROM orphans WHERE tipo = 'archivo'").ids("id", FileId::new);
  }

  /** {@code closing} is what an index or a package says of itself, if it could be read. */
  public void add(
      Orphan orphan, @Nullable RadicadoId owner, @Nullable LostClosing closing, Instant now) {
    List<LostClosing.Document> documents = closing == null ? List.of() : closing.documents();
    documents.forEach(this::noteOwner);
    sql.of(
            """
            INSERT INTO orphans
              (id, tipo, formato, tamano, sha256, version_id, found_at, radicado_id, closing_of, numero, subserie_id, files, hashes)
            VALUES (:id, :tipo, :formato, :tamano, :sha256, :version, :now, :radicado, :closing, :numero, :subserie,
              :files::uuid[], :hashes::text[])
            ON CONFLICT (id) DO UPDATE
            SET (tipo, formato, tamano, sha256, version_id, radicado_id, closing_of, numero, subserie_id, files, hashes) =
              (excluded.tipo, excluded.formato, excluded.tamano, excluded.sha256, excluded.version_id,
               coalesce(excluded.radicado_id, orphans.radicado_id), excluded.closing_of, excluded.numero,
               excluded.subserie_id, excluded.files, excluded.hashes)
            WHERE orphans.tipo = 'ilegible'
            """)
        .bindFields(orphan)
        .bind("now", now)
        .bind("radicado", owner)
        .bind("closing", closing == null ? null : closing.expediente())
        .bind("numero", closing == null ? null : closing.numero())
        .bind("subserie", closing == null ? null : closing.subserie())
        .bindAll("files", documents.stream().map(LostClosing.Document::file).toList())
        .bindAll(
            "hashes",
            documents.stream().map(LostClosing.Document::sha256).filter(Objects::nonNull).toList())
        .update();
  }

  /** Forgets the unreadable ones that are not among these. */
  public void keepUnreadable(Collection<CopyId> ids) {
    sql.of("DELETE FROM orphans WHERE tipo = 'ilegible' AND id <> ALL (:ids::uuid[])")
        .bindAll("ids", ids)
        .update();
  }

  public Optional<Orphan> find(CopyId id) {
    return sql.of("SELECT *, version_id AS version FROM orphans WHERE id = :id")
        .bind("id", id)
        .first(Orphan.class);
  }

  /** Whether anything ties it to a record or a subseries whose reader list leaves the user off. */
  public boolean barred(CopyId id, Visibility visibility) {
    return visibility
        .bindReader(
            sql.of(
                """
                SELECT FROM orphans o JOIN orphans k ON k.id = o.id OR k.closing_of = o.closing_of OR k.files @> ARRAY[o.id]
                WHERE o.id = :id AND (
                  EXISTS (SELECT FROM unnest(ARRAY[k.expediente_id, k.closing_of, k.radicado_id]
                            || ARRAY(SELECT radicado_id FROM anexos WHERE sha256 = ANY (o.hashes || o.sha256))) tied (id)
                          WHERE %s)
                  OR EXISTS (SELECT FROM subseries s JOIN reader_lists l ON l.id = s.lineage
                             WHERE s.id = k.subserie_id
                               AND NOT EXISTS (SELECT FROM readers WHERE list_id = l.id AND account_id = :reader::uuid)))
                """
                    .formatted(visibility.leftOff("tied.id"))))
        .bind("id", id)
        .any();
  }

  public boolean ofKnownRecord(CopyId id) {
    return sql.of("SELECT FROM orphans o WHERE id = :id AND " + OF_KNOWN_RECORD)
        .bind("id", id)
        .any();
  }

  /** Whether it has no expediente yet, and the one that was lost had a hold. */
  public boolean underLostHold(CopyId id) {
    return sql.of(
            """
            SELECT FROM orphans o
            WHERE (id = :id OR files @> ARRAY[:id::uuid]) AND expediente_id IS NULL AND %s
            """
                .formatted(WAS_HELD))
        .bind("id", id)
        .any();
  }

  /**
   * The orphans whose expediente is clear: the one for which each was made. If that one is lost and
   * had no hold, it is the only later one of its subseries that has all the same documents.
   */
  public List<Assignment> assignmentsFound() {
    return sql.of(
            """
            WITH lost AS (
              SELECT closing_of, (array_agg(id) FILTER (WHERE expediente_id IS NULL))[1] AS orphan,
                array_remove(array_agg(DISTINCT hash), NULL) AS hashes,
                array_remove(array_agg(DISTINCT subserie_id), NULL) AS subseries,
                array_remove(array_agg(DISTINCT expediente_id), NULL) AS homes
              FROM orphans o
              LEFT JOIN unnest(o.hashes) hash ON true
              WHERE closing_of IS NOT NULL AND NOT %s AND NOT %s
              GROUP BY closing_of
              HAVING bool_or(expediente_id IS NULL))
            SELECT o.id AS orphan_id, e.id AS expediente_id
            FROM orphans o
            JOIN expedientes e ON e.id = o.closing_of
            WHERE o.expediente_id IS NULL
            UNION ALL
            SELECT lost.orphan, (array_agg(e.id))[1]
            FROM lost
            CROSS JOIN LATERAL (SELECT DISTINCT l.expediente_id FROM anexos a JOIN expediente_links l USING (radicado_id)
                                WHERE a.sha256 = lost.hashes[1] AND l.unlinked_at IS NULL) candidate
            JOIN expedientes e ON e.id = candidate.expediente_id
            WHERE e.id > lost.closing_of AND e.estado IN ('abierto', 'cerrado')
              AND lost.subseries = ARRAY[e.subserie_id] AND lost.homes <@ ARRAY[e.id]
              AND lost.hashes <@ ARRAY(SELECT a.sha256 FROM expediente_links l JOIN anexos a USING (radicado_id)
                                       WHERE l.expediente_id = e.id AND l.unlinked_at IS NULL)
            GROUP BY lost.orphan
            HAVING count(*) = 1
            """
                .formatted(OF_KNOWN_RECORD, WAS_HELD))
        .list(Assignment.class);
  }

  /**
   * Assigns it, with the other objects of the same lost expediente. They become WORM objects of
   * their new expediente, so that its locks, holds and destruction reach them.
   */
  public void assign(Assignment assignment) {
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
        .bind("id", assignment.orphan())
        .bind("home", assignment.expediente())
        .update();
  }

  public boolean assigned(CopyId id) {
    return sql.of("SELECT FROM orphans WHERE id = :id AND expediente_id IS NOT NULL")
        .bind("id", id)
        .any();
  }

  /** The expedientes to which it, its fellow objects or a closing that lists it are assigned. */
  public List<ExpedienteId> keepersOf(CopyId id) {
    return sql.of(
            """
            SELECT DISTINCT k.expediente_id
            FROM orphans o
            JOIN orphans k ON k.id = o.id OR k.closing_of = o.closing_of OR k.files @> ARRAY[o.id]
            WHERE o.id = :id AND k.expediente_id IS NOT NULL
            """)
        .bind("id", id)
        .ids("expediente_id", ExpedienteId::new);
  }

  /**
   * The orphans to destroy with an expediente and its radicados. A file whose radicado is lost is
   * included if the expediente's lost closings list it, or it was filed again in these radicados,
   * unless the same is true of a record that stays. Only an anexo with a later id counts as filing
   * it again.
   */
  public List<String> goingWith(ExpedienteId expediente, Collection<RadicadoId> radicados) {
    return sql.of(
            """
            SELECT id FROM orphans WHERE expediente_id = :expediente
            UNION
            SELECT o.id FROM orphans o JOIN radicados r ON r.id = o.radicado_id
            WHERE o.radicado_id = ANY (:radicados::uuid[]) AND o.expediente_id IS NULL
            UNION
            SELECT o.id
            FROM (SELECT unnest(files) FROM orphans WHERE expediente_id = :expediente
                  UNION
                  SELECT o.id FROM anexos a JOIN orphans o ON o.sha256 = a.sha256 AND a.id > o.id
                  WHERE a.radicado_id = ANY (:radicados::uuid[])) claimed (id)
            JOIN orphans o USING (id)
            WHERE o.tipo = 'archivo' AND o.expediente_id IS NULL
              AND NOT EXISTS (SELECT FROM radicados WHERE id = o.radicado_id)
              AND NOT EXISTS (SELECT FROM orphans WHERE files @> ARRAY[o.id] AND expediente_id IS DISTINCT FROM :expediente)
              AND NOT EXISTS (SELECT FROM anexos WHERE sha256 = o.sha256 AND id > o.id AND radicado_id <> ALL (:radicados::uuid[]))
            ORDER BY id
            """)
        .bind("expediente", expediente)
        .bindAll("radicados", radicados)
        .list(row -> row.text("id"));
  }

  /** One line for each lost expediente, and for each file that none lists. */
  public Page<OrphanView> page(PageRequest page) {
    return sql.of(
            """
            SELECT o.id, o.tipo, o.formato, o.tamano, o.found_at AS encontrado_at, o.numero,
              cardinality(o.files) AS documentos, o.expediente_id, e.numero AS expediente, r.id AS radicado_id,
              r.numero AS radicado, o.tipo <> 'ilegible' AND NOT %s AS asociable
            FROM orphans o
            LEFT JOIN expedientes e ON e.id = o.expediente_id
            LEFT JOIN radicados r ON r.id = coalesce(
              (SELECT id FROM radicados WHERE id = o.radicado_id),
              (SELECT radicado_id FROM anexos WHERE o.tipo = 'archivo' AND sha256 = o.sha256 AND id > o.id ORDER BY id DESC LIMIT 1))
            WHERE {filters}
              AND (o.tipo = 'ilegible' OR NOT EXISTS (SELECT FROM orphans WHERE files @> ARRAY[o.id]))
              AND NOT EXISTS (SELECT FROM orphans later
                              WHERE later.closing_of = o.closing_of AND (later.tipo = 'aip', later.id) > (o.tipo = 'aip', o.id))
            ORDER BY o.id
            LIMIT :limit
            """
                .formatted(OF_KNOWN_RECORD))
        .filter("o.id > :after", "after", page.afterId())
        .page(page, "id", OrphanView.class);
  }

  public void delete(List<String> ids) {
    sql.of("DELETE FROM orphans WHERE id = ANY (:ids::uuid[])").bindAll("ids", ids).update();
  }

  private void noteOwner(LostClosing.Document document) {
    sql.of("UPDATE orphans SET radicado_id = :radicado WHERE id = :file AND radicado_id IS NULL")
        .bindFields(document)
        .update();
  }
}
