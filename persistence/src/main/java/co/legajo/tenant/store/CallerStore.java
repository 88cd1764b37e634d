package co.legajo.tenant.store;

import static java.util.stream.Collectors.toUnmodifiableSet;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Reach;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** Reads what an enabled account may do. It comes from here, never from a token. */
@ApplicationScoped
public class CallerStore {
  private static final String CALLER =
      """
      SELECT id, username, roles, dependencia_id, nivel_acceso, named_reader, reach.*
      FROM accounts, reach_of(id, %s) reach
      WHERE activo AND %s
      """;

  /**
   * The entity's zone is not known yet: the statement before this one, in the same trip, sets it.
   */
  private static final String OF_TOKEN =
      CALLER.formatted(
          "(:now::timestamptz AT TIME ZONE nullif(current_setting('legajo.zone', true), ''))::date",
          "issuer = :issuer::text AND subject = :subject::text AND password_version = :version");

  private static final String WITH_ID = CALLER.formatted(":today::date", "id = :id");

  @Inject Sql sql;

  public Later<Optional<Caller>> enabled(
      String issuer, String subject, int passwordVersion, Instant now) {
    return sql.of(OF_TOKEN)
        .bind("now", now)
        .bind("issuer", issuer)
        .bind("subject", subject)
        .bind("version", passwordVersion)
        .firstLater(CallerStore::caller);
  }

  /** A user of the entity that the transaction is in. */
  public Optional<Caller> enabled(AccountId id) {
    return sql.of(WITH_ID).bind("today", sql.today()).bind("id", id).first(CallerStore::caller);
  }

  private static Caller caller(Row row) {
    return new Caller(
        new AccountId(row.uuid("id")),
        row.text("username"),
        Role.allIn(row.text("roles")),
        row.optionalId("dependencia_id", DependenciaId::new),
        row.coded("nivel_acceso", NivelAcceso.class),
        new Reach(
            ids(row, "own", DependenciaId::new),
            ids(row, "below", DependenciaId::new),
            ids(row, "stands_in_for", AccountId::new)),
        row.flag("named_reader"));
  }

  private static <T> Set<T> ids(Row row, String column, Function<UUID, T> type) {
    return row.array(column, UUID.class).stream().map(type).collect(toUnmodifiableSet());
  }
}
