package co.legajo.identity.store;

import co.legajo.audit.store.Mention;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The names of users and offices for audit entries, also of those that are gone. */
@ApplicationScoped
public class StaffNameStore {
  @Inject Sql sql;

  /** Of the entity's accounts, or of the platform's. */
  public Later<List<Map.Entry<UUID, Mention>>> users(Set<UUID> ids) {
    return sql.of(
            """
            SELECT id, 'usuario' AS tipo, nombre, NULL AS clave, CASE WHEN NOT activo THEN 'desactivado' END AS baja
            FROM accounts WHERE id = ANY (:ids::uuid[])
            """)
        .bindAll("ids", ids)
        .listLater(Mention::byId);
  }

  public Later<List<Map.Entry<UUID, Mention>>> offices(Set<UUID> ids) {
    return sql.of(
            """
            SELECT id, 'dependencia' AS tipo, nombre, NULL AS clave,
              CASE WHEN cerrada_el IS NOT NULL THEN 'cerrado' END AS baja
            FROM dependencias WHERE id = ANY (:ids::uuid[])
            UNION ALL
            SELECT id, tipo, nombre, NULL, 'borrado' FROM former_names WHERE id = ANY (:ids::uuid[]) AND tipo = 'dependencia'
            """)
        .bindAll("ids", ids)
        .listLater(Mention::byId);
  }
}
