package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Sql;
import co.legajo.tenant.store.Account;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Counts a day's failed sign-ins for each account. Names that are no account's share one count. */
@ApplicationScoped
public class SignInFailureStore {
  @Inject Sql sql;

  /** The count of a name's account, if it has one. */
  public record Count(@Nullable AccountId account, boolean disabled, int hits) {}

  /** One statement that writes one row, whether or not the name exists. */
  public Count add(String username, LocalDate today) {
    return sql.of(
            """
            WITH named AS (SELECT id, activo FROM accounts WHERE username = :username::text AND issuer = 'legajo')
            INSERT INTO sign_in_failures AS f VALUES ((SELECT id FROM named), :today, 1)
            ON CONFLICT (account_id) DO UPDATE
            SET hits = CASE WHEN f.day = excluded.day THEN f.hits + 1 ELSE 1 END, day = excluded.day
            RETURNING account_id, hits, EXISTS (SELECT FROM named WHERE NOT activo) AS disabled
            """)
        .bind("username", Account.normalized(username))
        .bind("today", today)
        .one(Count.class);
  }
}
