package co.legajo.organization.store;

import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** What other capabilities keep under an office. */
@ApplicationScoped
public class OfficeUseStore {
  private static final String OPEN_EXPEDIENTES =
      "s.id = e.subserie_id AND e.estado = 'abierto' AND coalesce(e.heir_id, s.dependencia_id) = :office";

  @Inject Sql sql;

  public OfficeUse of(DependenciaId office) {
    return sql.of(
            """
            SELECT
              (SELECT count(*) FROM radicados
               WHERE dependencia_id = :office AND request_id IS NOT NULL AND concluido_el IS NULL AND estado <> 'eliminado') AS tramites,
              (SELECT count(*) FROM expedientes e, subseries s WHERE %s) AS expedientes,
              (SELECT count(*) FROM accounts WHERE dependencia_id = :office)
                + (SELECT count(*) FROM further_offices WHERE dependencia_id = :office) AS usuarios,
              (SELECT count(*) FROM dependencias WHERE padre_id = :office AND sucesora_id IS NULL) AS subordinadas,
              (SELECT count(*) FROM mailboxes WHERE dependencia_id = :office) AS buzones,
              EXISTS (SELECT FROM custody WHERE dependencia_id = :office)
                OR EXISTS (SELECT FROM subseries WHERE dependencia_id = :office)
                OR EXISTS (SELECT FROM expedientes WHERE heir_id = :office)
                OR EXISTS (SELECT FROM transfers WHERE dependencia_id = :office)
                OR EXISTS (SELECT FROM boxes WHERE dependencia_id = :office)
                OR EXISTS (SELECT FROM dependencias WHERE sucesora_id IS NOT NULL AND :office IN (padre_id, sucesora_id)) AS con_historia
            """
                .formatted(OPEN_EXPEDIENTES))
        .bind("office", office)
        .one(OfficeUse.class);
  }

  /** Moves its open expedientes and its mailboxes. */
  public void bequeath(DependenciaId office, DependenciaId successor) {
    for (String move :
        List.of(
            "UPDATE expedientes e SET heir_id = :successor FROM subseries s WHERE "
                + OPEN_EXPEDIENTES,
            "UPDATE mailboxes SET dependencia_id = :successor WHERE dependencia_id = :office")) {
      sql.of(move).bind("office", office).bind("successor", successor).update();
    }
  }
}
