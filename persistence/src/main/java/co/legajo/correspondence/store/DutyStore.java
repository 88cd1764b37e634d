package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.identity.store.AccountView;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The open work of one user or of one office, the nearest deadline first. */
@ApplicationScoped
public class DutyStore {
  /**
   * After a failed signature the draft waits for its last signer again, who then owns the request.
   */
  private static final String DUTIES =
      """
      SELECT q.id AS request_id, q.flow_id, duty.papel, r.id AS radicado_id, r.numero, d.codigo AS dependencia,
        CASE WHEN r.request_id = q.id THEN r.vence END AS vence
      FROM (SELECT request_id, CASE WHEN responsable_id IS NULL THEN 'dejado' ELSE 'responsable' END AS papel
            FROM tramites JOIN radicados ON id = radicado_id
            WHERE (responsable_id = :user OR (:leftToo AND left_by_id = :user)) AND concluido_el IS NULL
            UNION
            SELECT request_id, CASE WHEN (visto ->> 'firma')::boolean THEN 'firmante' ELSE 'aprobador' END
            FROM drafts JOIN radicados ON id = radicado_id, jsonb_array_elements(cadena) visto
            WHERE (visto ->> 'usuario_id')::uuid = :user AND visto ->> 'visto_at' IS NULL
            UNION
            SELECT id, CASE WHEN flow_id = 'correspondencia' THEN 'firmante' ELSE 'solicitud' END
            FROM requests
            WHERE owner_id = :user AND NOT finished AND (flow_id <> 'correspondencia' OR state = 'por_firmar')) duty
      JOIN requests q ON q.id = duty.request_id AND NOT q.finished
      LEFT JOIN radicados r ON r.id = q.radicado_id
      LEFT JOIN dependencias d ON d.id = r.dependencia_id
      WHERE {filters}
      ORDER BY vence, q.id, duty.papel
      """;

  private static final String OUT_OF_POST =
      """
      CASE duty.papel
        WHEN 'solicitud' THEN false
        WHEN 'responsable' THEN NOT :officer OR NOT EXISTS (
          SELECT FROM memberships WHERE account_id = :user AND dependencia_id IN (d.id, d.sucesora_id))
        WHEN 'firmante' THEN NOT (:officer AND :signs)
        ELSE NOT :officer
      END
      """;

  @Inject Sql sql;

  /** With {@code leftToo}, also what they had to leave unassigned and nobody has taken. */
  public List<Duty> of(AccountId user, boolean leftToo) {
    return duties(user, leftToo).list(Duty.class);
  }

  /** What an enabled user can no longer do: they cannot see it, or it is not for their post. */
  public List<Duty> beyond(AccountView user, Visibility visibility) {
    Query query = duties(user.id(), false);
    return query
        .where(
            OUT_OF_POST
                + " OR (r.id IS NOT NULL AND NOT ("
                + visibility.condition(query, "r")
                + "))")
        .bind("officer", user.roles().contains(Role.FUNCIONARIO))
        .bind("signs", user.signs())
        .list(Duty.class);
  }

  /** The radicados whose trámite is open in an office. */
  public List<RadicadoId> openIn(DependenciaId office) {
    return sql.of(
            "SELECT id FROM radicados r WHERE dependencia_id = :office AND "
                + InboxStore.OPEN
                + " ORDER BY vence, id")
        .bind("office", office)
        .ids("id", RadicadoId::new);
  }

  /** Everyone for whom anything waits. */
  public List<AccountId> holders() {
    return sql.of(
            """
            SELECT responsable_id AS id FROM radicados r JOIN tramites ON radicado_id = r.id WHERE %s AND responsable_id IS NOT NULL
            UNION
            SELECT (visto ->> 'usuario_id')::uuid FROM drafts, jsonb_array_elements(cadena) visto WHERE visto ->> 'visto_at' IS NULL
            UNION
            SELECT owner_id FROM requests WHERE NOT finished AND owner_id IS NOT NULL
            """
                .formatted(InboxStore.OPEN))
        .ids("id", AccountId::new);
  }

  private Query duties(AccountId user, boolean leftToo) {
    return sql.of(DUTIES).bind("user", user).bind("leftToo", leftToo);
  }
}
