package co.legajo.worklist.store;

import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.Set;

/** What waits for a user. A list and its count come from the same statement, so they agree. */
@ApplicationScoped
public class PendingStore {
  private static final String TRANSFERS =
      """
      SELECT t.id, t.numero, NULL::uuid AS origen_id, d.codigo AS dependencia, NULL AS motivo, t.enviada_at AS desde
      FROM transfers t
      JOIN dependencias d ON d.id = t.dependencia_id
      WHERE :archivist AND t.estado = 'enviada' AND EXISTS (
        SELECT FROM transfer_items i JOIN expedientes e ON e.id = i.expediente_id
        WHERE i.transfer_id = t.id AND i.resultado = 'pendiente' AND {filters})
      """;

  private static final String RETURNED =
      """
      SELECT e.id, e.numero, t.id AS origen_id, d.codigo AS dependencia, i.motivo, i.resuelto_at AS desde
      FROM transfer_items i
      JOIN transfers t ON t.id = i.transfer_id
      JOIN expedientes e ON e.id = i.expediente_id
      JOIN dependencias d ON d.id = t.dependencia_id
      WHERE %s AND e.estado <> 'eliminado' AND {filters}
        AND (t.tipo = 'primaria' AND t.dependencia_id = ANY (:offices::uuid[])
          OR :archivist AND (t.tipo = 'secundaria' OR t.enviada_por = :user))
      """
          .formatted(CommitmentStore.TO_TAKE_BACK);

  private static final String VERSIONS =
      """
      SELECT v.id, r.numero, r.id AS origen_id, NULL AS dependencia, NULL AS motivo, v.propuesta_at AS desde
      FROM public_versions v
      JOIN radicados r ON r.id = v.radicado_id
      WHERE :archivist AND v.estado = 'propuesta' AND r.estado NOT IN ('anulado', 'eliminado')
        AND (secrecy_on(r.id, :today)).nivel <> 'publica' AND {filters}
      """;

  private static final String LOTES =
      """
      SELECT id, numero, NULL::uuid AS origen_id, NULL AS dependencia, NULL AS motivo, avalado_at AS desde
      FROM lotes
      WHERE :archivist AND (estado = 'avalado' OR espera_nueva_orden) AND avalado_por <> :user
      """;

  @Inject Sql sql;

  /** Oldest first. */
  public Page<ArchiveTask> page(ArchiveTaskKind tipo, Caller user, PageRequest page) {
    return of(
            tipo,
            user,
            "SELECT * FROM (%s) w WHERE :after::uuid IS NULL OR id > :after::uuid ORDER BY id LIMIT :limit")
        .bind("after", page.afterId())
        .page(page, "id", ArchiveTask.class);
  }

  public Later<Long> count(ArchiveTaskKind tipo, Caller user) {
    return of(tipo, user, "SELECT count(*) FROM (%s) w")
        .firstLater(row -> row.number("count"))
        .map(Optional::orElseThrow);
  }

  /** A version of the record that the user is to approve. */
  public Optional<ArchiveTask> versionOf(RadicadoId record, Caller user) {
    return of(ArchiveTaskKind.VERSION_PUBLICA, user, "%s LIMIT 1")
        .filter("r.id = :record", "record", record)
        .first(ArchiveTask.class);
  }

  private Query of(ArchiveTaskKind tipo, Caller user, String around) {
    Visibility records = Visibility.of(user, sql.today());
    Visibility shelves = Visibility.ofShelves(user, sql.today());
    Query query =
        switch (tipo) {
          case TRANSFERENCIA -> shelves.restrict(sql.of(around.formatted(TRANSFERS)), "e");
          case DEVOLUCION -> shelves.restrict(sql.of(around.formatted(RETURNED)), "e");
          case VERSION_PUBLICA -> records.restrict(sql.of(around.formatted(VERSIONS)), "r");
          case LOTE -> sql.of(around.formatted(LOTES));
        };
    return query
        .bind("user", user.id())
        .bind("archivist", user.hasAny(ARCHIVISTA))
        .bindAll("offices", user.hasAny(FUNCIONARIO) ? user.reach().own() : Set.of());
  }
}
