package co.legajo.tenant.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** Finds the account behind a token. Roles and clearance come from here, never from the token. */
@ApplicationScoped
public class CallerStore {
  @Inject Sql sql;

  public Later<Optional<Caller>> enabled(String issuer, String subject, int passwordVersion) {
    return sql.of(
            """
            SELECT id, username, roles, dependencia_id, nivel_acceso FROM accounts
            WHERE issuer = :issuer::text AND subject = :subject::text AND password_version = :version AND activo
            """)
        .bind("issuer", issuer)
        .bind("subject", subject)
        .bind("version", passwordVersion)
        .firstLater(
            row ->
                new Caller(
                    new AccountId(row.uuid("id")),
                    row.text("username"),
                    Role.allIn(row.text("roles")),
                    row.optionalId("dependencia_id", DependenciaId::new),
                    row.coded("nivel_acceso", NivelAcceso.class)));
  }
}
