package co.legajo.records.store;

import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.RecordId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.TrdId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Reader lists. Triggers bring under a list each record that later joins what it covers. */
@ApplicationScoped
public class ReaderListStore {
  private static final String VIEW =
      """
      SELECT k.id, owner.*,
        (SELECT coalesce(max(CASE WHEN e.reserva_hasta < :today THEN 'clasificada' ELSE e.nivel_acceso END)
           FILTER (WHERE e.nivel_acceso <> 'publica'), 'publica')
         FROM listed_records l JOIN expedientes e ON e.id = l.record_id
         WHERE l.list_id = k.id AND e.estado <> 'eliminado') AS level,
        (SELECT coalesce(jsonb_agg(jsonb_build_object(
           'id', a.id, 'nombre', a.nombre, 'cargo', a.cargo, 'activo', a.activo, 'clearance', a.nivel_acceso,
           'keeper', a.activo AND string_to_array(a.roles, ',') && '{FUNCIONARIO,ARCHIVISTA}') ORDER BY a.nombre, a.id), '[]')
         FROM readers JOIN accounts a ON a.id = account_id WHERE list_id = k.id) AS readers
      FROM reader_lists k, LATERAL (%s) owner
      WHERE {filters}
      ORDER BY owner.de DESC, owner.nombre
      """
          .formatted(ownerOf("k.id"));

  private static final String ONLY_KEPT =
      """
      NOT EXISTS (SELECT FROM expediente_links
                  WHERE expediente_id = l.source_id AND radicado_id = l.record_id AND unlinked_at IS NULL)
      AND NOT EXISTS (SELECT FROM companions c
                      JOIN radicados p ON p.id = c.radicado_id AND p.estado <> 'eliminado'
                      JOIN listed_records above ON above.record_id = p.id AND above.source_id = l.source_id
                      WHERE c.companion_id = l.record_id)
      """;

  private static final String COVERED =
      "id = :id OR subserie_id = ANY (ARRAY(SELECT id FROM subseries WHERE lineage = :id))";

  @Inject Sql sql;

  public Optional<ReaderList> find(ReaderListId id) {
    return select().filter("k.id = :id", "id", id).first(ReaderList.class);
  }

  /** Those that a record is under. An expediente has at most one. */
  public List<ReaderList> over(RecordId record) {
    return select()
        .filter("k.id IN (SELECT list_id FROM listed_records WHERE record_id = :id)", "id", record)
        .list(ReaderList.class);
  }

  /** Those that name a user, but for the ones of which every record has been destroyed. */
  public List<ReaderList> naming(AccountId user) {
    return select()
        .filter("k.id IN (SELECT list_id FROM readers WHERE account_id = :user)", "user", user)
        .where(
            """
            owner.de = 'subserie' OR EXISTS (
              SELECT FROM listed_records l
              WHERE l.list_id = k.id AND coalesce(
                (SELECT estado FROM expedientes WHERE id = l.record_id),
                (SELECT estado FROM radicados WHERE id = l.record_id)) <> 'eliminado')
            """)
        .list(ReaderList.class);
  }

  public ReaderListId idFor(SubserieId subserie) {
    return sql.of("SELECT lineage FROM subseries WHERE id = :id")
        .bind("id", subserie)
        .first(row -> new ReaderListId(row.uuid("lineage")))
        .orElseThrow(Problem::notFound);
  }

  /** What a list with this id would belong to. Empty if there is no such thing. */
  public Optional<ReaderList.ListaDe> kindOf(ReaderListId id) {
    return sql.of(ownerOf(":id"))
        .bind("id", id)
        .first(row -> row.coded("de", ReaderList.ListaDe.class));
  }

  /** The subseries of a version of the TRD that have a list. */
  public List<SubserieId> listedIn(TrdId trd) {
    return sql.of(
            "SELECT s.id FROM subseries s JOIN reader_lists k ON k.id = s.lineage WHERE s.trd_id = :trd ORDER BY s.id")
        .bind("trd", trd)
        .ids("id", SubserieId::new);
  }

  /** For each of the records that is under a list, the users who are on every one of its lists. */
  public <T extends Identifier> Map<T, Set<AccountId>> readersOf(Collection<T> records) {
    Map<UUID, T> asked = new HashMap<>();
    records.forEach(record -> asked.put(record.value(), record));
    return sql.of(
            """
            SELECT record_id, ARRAY(
              SELECT account_id FROM readers WHERE list_id = ANY (lists)
              GROUP BY account_id HAVING count(*) = cardinality(lists)) AS users
            FROM (SELECT record_id, array_agg(DISTINCT list_id) AS lists
                  FROM listed_records WHERE record_id = ANY (:ids::uuid[]) GROUP BY record_id) listed
            """)
        .bindAll("ids", records)
        .map(
            row ->
                Map.entry(
                    requireNonNull(asked.get(row.uuid("record_id"))),
                    row.array("users", UUID.class).stream()
                        .map(AccountId::new)
                        .collect(Collectors.toSet())));
  }

  /**
   * Locks all that a list covers or would cover, and replaces its readers. It leaves out a user who
   * does not exist, and stays in force even if that leaves none.
   */
  public void replace(ReaderListId id, Collection<AccountId> users) {
    List<ExpedienteId> covered = lockCovered(id);
    sql.of(
            """
            WITH list AS (INSERT INTO reader_lists VALUES (:id) ON CONFLICT DO NOTHING),
              gone AS (DELETE FROM readers WHERE list_id = :id AND account_id <> ALL (:users::uuid[])),
              own AS (INSERT INTO listed_records SELECT id, id, id FROM radicados WHERE id = :id ON CONFLICT DO NOTHING)
            INSERT INTO readers SELECT :id, id FROM accounts WHERE id = ANY (:users::uuid[]) ON CONFLICT DO NOTHING
            """)
        .bind("id", id)
        .bindAll("users", users)
        .update();
    relist(covered);
  }

  /** Whether a new list would cover a radicado that a user does not see. */
  public boolean wouldCoverHidden(ReaderListId id, Visibility visibility) {
    Query family =
        sql.of(
                """
                WITH RECURSIVE family (id) AS (
                  SELECT radicado_id FROM expediente_links
                  WHERE unlinked_at IS NULL AND expediente_id IN (SELECT id FROM expedientes WHERE %s)
                  UNION
                  SELECT c.companion_id FROM companions c JOIN family f ON f.id = c.radicado_id)
                SELECT FROM family JOIN radicados r USING (id) WHERE r.estado <> 'eliminado' AND {filters} LIMIT 1
                """
                    .formatted(COVERED))
            .bind("id", id);
    return family.where("(" + visibility.condition(family, "r") + ") IS NOT TRUE").any();
  }

  /**
   * The records that are under a list, or have one from that expediente. Documentos only follow
   * their expediente's, and are left out.
   */
  public List<ReaderListId> recordsUnder(Identifier listOrExpediente) {
    return sql.of(
            """
            SELECT DISTINCT record_id FROM listed_records
            WHERE (list_id = :id OR source_id = :id) AND NOT EXISTS (SELECT FROM documentos WHERE id = record_id)
            """)
        .bind("id", listOrExpediente)
        .ids("record_id", ReaderListId::new);
  }

  public List<ReaderListId> idsOver(Identifier record) {
    return sql.of("SELECT DISTINCT list_id FROM listed_records WHERE record_id = :id")
        .bind("id", record)
        .ids("list_id", ReaderListId::new);
  }

  /** For the list of an expediente or of a subseries. */
  public void lift(ReaderListId id) {
    List<ExpedienteId> covered = lockCovered(id);
    sql.of("DELETE FROM reader_lists WHERE id = :id").bind("id", id).update();
    relist(covered);
  }

  /** The radicados with an open trámite that are under a list, or have one from that expediente. */
  public List<RadicadoId> openWorkUnder(Identifier listOrExpediente) {
    return sql.of(
            """
            SELECT id FROM radicados
            WHERE id IN (SELECT record_id FROM listed_records WHERE list_id = :id OR source_id = :id)
              AND request_id IS NOT NULL AND concluido_el IS NULL AND estado = 'radicado'
            ORDER BY id
            """)
        .bind("id", listOrExpediente)
        .ids("id", RadicadoId::new);
  }

  /**
   * The sources of the lists that a radicado only keeps: neither an expediente nor a principal
   * imposes them now.
   */
  public Map<UUID, ReaderListId> keptBy(RadicadoId radicado) {
    return sql.of(
            "SELECT source_id, list_id FROM listed_records l WHERE record_id = :id AND "
                + ONLY_KEPT)
        .bind("id", radicado)
        .map(row -> Map.entry(row.uuid("source_id"), new ReaderListId(row.uuid("list_id"))));
  }

  /** Frees locked radicados of the lists that they only keep from these sources. */
  public void release(List<RadicadoId> family, Collection<UUID> sources) {
    int freed;
    do {
      freed =
          sql.of(
                  "DELETE FROM listed_records l WHERE record_id = ANY (:ids::uuid[]) AND source_id = ANY (:sources::uuid[]) AND "
                      + ONLY_KEPT)
              .bindAll("ids", family)
              .bindAll("sources", sources)
              .update();
    } while (freed > 0);
  }

  /** The second look finds those that entered the subseries before the lock shut it. */
  private List<ExpedienteId> lockCovered(ReaderListId id) {
    Query covered =
        sql.of("SELECT id FROM expedientes WHERE " + COVERED + " ORDER BY id FOR UPDATE")
            .bind("id", id);
    List<ExpedienteId> first = covered.ids("id", ExpedienteId::new);
    boolean shut =
        sql.of(
                "SELECT pg_advisory_xact_lock('reader_lists'::regclass::oid::bigint) WHERE EXISTS (SELECT FROM subseries WHERE lineage = :id)")
            .bind("id", id)
            .any();
    return shut ? covered.ids("id", ExpedienteId::new) : first;
  }

  private void relist(List<ExpedienteId> expedientes) {
    sql.of("SELECT relist(:ids::uuid[])").bindAll("ids", expedientes).any();
  }

  private Query select() {
    return sql.of(VIEW).bind("today", sql.today());
  }

  private static String ownerOf(String list) {
    return """
        SELECT 'expediente' AS de, id AS owner, numero AS nombre FROM expedientes WHERE id = %1$s
        UNION ALL
        SELECT 'radicado', id, numero FROM radicados WHERE id = %1$s
        UNION ALL
        (SELECT 'subserie', id, subserie FROM subseries WHERE lineage = %1$s ORDER BY id DESC LIMIT 1)
        """
        .formatted(list);
  }
}
