package co.legajo.trail.store;

import co.legajo.audit.store.Mention;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.TipoRadicado;
import co.legajo.records.store.Visibility;
import co.legajo.scheduling.store.JobName;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds what the ids of the audit log stand for, and which records a number stands for. */
@ApplicationScoped
public class MentionStore {
  private static final String RECORDS =
      """
      SELECT m.id, CASE WHEN r.numero IS NULL THEN 'documento' ELSE '%s' END AS tipo,
             CASE WHEN {filters} THEN coalesce(r.numero, (
               SELECT e.numero FROM expediente_links l JOIN expedientes e ON e.id = l.expediente_id WHERE l.radicado_id = r.id)) END AS nombre,
        CASE WHEN r.estado <> 'eliminado' THEN r.id::text END AS clave,
        CASE WHEN r.estado = 'eliminado' THEN 'eliminado' END AS baja
      FROM (%s) m
      JOIN %1$ss r ON r.id = m.record_id
      """;

  private static final String THEMSELVES =
      "SELECT id, id AS record_id FROM unnest(:ids::uuid[]) id";

  /** What has no name of its own goes by the number of its radicado. */
  private static final String AND_THEIR_PARTS =
      THEMSELVES
          + """

          UNION ALL SELECT id, radicado_id FROM shipments WHERE id = ANY (:ids::uuid[])
          UNION ALL SELECT id, radicado_id FROM requests WHERE id = ANY (:ids::uuid[])
          UNION ALL
          SELECT e.id, q.radicado_id FROM executions e JOIN requests q ON q.id = e.request_id WHERE e.id = ANY (:ids::uuid[])
          """;

  private static final String OTHERS =
      """
      SELECT id, tipo, nombre, CASE WHEN tipo IN ('lote', 'transferencia', 'caja') THEN id::text END AS clave, baja
      FROM (
        SELECT id, 'lote' AS tipo, numero AS nombre, NULL AS baja FROM lotes
        UNION ALL SELECT id, 'transferencia', numero, NULL FROM transfers
        UNION ALL SELECT id, 'caja', numero, NULL FROM boxes
        UNION ALL SELECT id, 'ubicacion', nombre_completo, NULL FROM named_places
        UNION ALL SELECT id, 'trd', version, NULL FROM trds
        UNION ALL SELECT id, 'subserie', codigo || ' · ' || coalesce(nullif(subserie, ''), serie), NULL FROM subseries
        UNION ALL SELECT id, 'plantilla', nombre, NULL FROM templates
        UNION ALL SELECT id, 'buzon', username, NULL FROM mailboxes
        UNION ALL SELECT id, 'operador', operador, NULL FROM postal_operators
        UNION ALL SELECT id, 'flujo', flow_id, NULL FROM flow_versions
        UNION ALL SELECT id, 'flujo', flow_id, NULL FROM requests
        UNION ALL SELECT e.id, 'flujo', q.flow_id, NULL FROM executions e JOIN requests q ON q.id = e.request_id
        UNION ALL SELECT id, tipo, nombre, 'borrado' FROM former_names) named
      WHERE id = ANY (:ids::uuid[])
      ORDER BY baja NULLS FIRST
      """;

  @Inject Sql sql;

  /**
   * Those that are {@code listed} have their number, and those that are {@code open} a link too.
   */
  public Later<List<Map.Entry<UUID, Mention>>> radicados(
      Set<UUID> ids, Visibility listed, Visibility open) {
    return records(RECORDS.formatted("radicado", AND_THEIR_PARTS), ids, listed, open);
  }

  public Later<List<Map.Entry<UUID, Mention>>> expedientes(
      Set<UUID> ids, Visibility listed, Visibility open) {
    return records(RECORDS.formatted("expediente", THEMSELVES), ids, listed, open);
  }

  /** Lotes, transfers, and what an entity configures. */
  public Later<List<Map.Entry<UUID, Mention>>> others(Set<UUID> ids) {
    return sql.of(OTHERS).bindAll("ids", ids).listLater(Mention::byId);
  }

  /** For the platform's log. */
  public Later<List<Map.Entry<UUID, Mention>>> entities(Set<UUID> ids) {
    return sql.of(
            """
            SELECT id, 'entidad' AS tipo, nombre, slug AS clave, NULL AS baja
            FROM public.tenants WHERE id = ANY (:ids::uuid[])
            """)
        .bindAll("ids", ids)
        .listLater(Mention::byId);
  }

  /** For the platform's log. A run goes by its job, and by its entity if it had only one. */
  public Later<List<Map.Entry<UUID, Mention>>> runs(Set<UUID> ids) {
    return sql.of(
            """
            SELECT r.id, r.job, t.nombre
            FROM public.job_runs r LEFT JOIN public.tenants t ON t.slug = r.slug
            WHERE r.id = ANY (:ids::uuid[])
            """)
        .bindAll("ids", ids)
        .listLater(
            row -> {
              JobName job = row.coded("job", JobName.class);
              String entity = row.optionalText("nombre");
              String name = entity == null ? job.label() : job.label() + ", en " + entity;
              return Map.entry(
                  row.uuid("id"), new Mention(Mention.TipoMencion.TAREA, name, job.code(), null));
            });
  }

  /**
   * An expediente's number also stands for its documentos. Two numbered things share one only if
   * the entity's pattern for radicados spells the letters of another kind.
   */
  public List<UUID> numbered(TypedNumber number, Visibility listed) {
    Query query =
        sql.of(
            """
            SELECT id FROM radicados r
            WHERE tipo = ANY (:types::text[]) AND anio = :year AND consecutivo = :counter
              AND upper(regexp_replace(numero, '[^A-Za-z]', '', 'g')) = :letters::text AND {filters}
            UNION ALL SELECT id FROM expedientes r WHERE numero = :yearly::text AND {filters}
            UNION ALL
            SELECT r.id FROM expedientes e JOIN expediente_links l ON l.expediente_id = e.id JOIN radicados r ON r.id = l.radicado_id
            WHERE e.numero = :yearly::text AND l.documento AND {filters}
            UNION ALL SELECT id FROM lotes WHERE numero = :yearly::text
            UNION ALL SELECT id FROM transfers WHERE numero = :yearly::text
            """);
    return listed
        .restrict(query, "r")
        .bindFields(number)
        .bindAll("types", List.of(TipoRadicado.values()))
        .bind("yearly", number.yearly())
        .list(row -> row.uuid("id"));
  }

  private Later<List<Map.Entry<UUID, Mention>>> records(
      String statement, Set<UUID> ids, Visibility listed, Visibility open) {
    Later<List<Map.Entry<UUID, Mention>>> opened =
        open.restrict(sql.of(statement), "r").bindAll("ids", ids).listLater(Mention::byId);
    Later<List<Map.Entry<UUID, Mention>>> unlinked =
        listed
            .restrict(sql.of(statement), "r")
            .bindAll("ids", ids)
            .listLater(row -> Map.entry(row.uuid("id"), row.as(Mention.class).withoutLink()));
    return () ->
        Stream.concat(
                opened.get().stream().filter(found -> found.getValue().nombre() != null),
                unlinked.get().stream())
            .toList();
  }
}
