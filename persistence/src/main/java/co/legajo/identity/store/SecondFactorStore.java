package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The TOTP secrets of the current scope's accounts, with what has been used and guessed. */
@ApplicationScoped
public class SecondFactorStore {
  private static final String FACTOR =
      """
      SELECT *, cardinality(recovery_digests) AS recovery_codes,
        coalesce(floor(extract(epoch FROM now() - failed_at)), 0)::bigint AS seconds_since_failure
      FROM second_factors
      WHERE account_id = :account
      """;

  @Inject Sql sql;

  /** {@code failures} are the wrong codes since the last right one. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Factor(
      AccountId account,
      UUID id,
      byte[] secret,
      boolean active,
      long lastStep,
      int recoveryCodes,
      int failures,
      Duration sinceFailure) {}

  public Optional<Factor> active(AccountId account) {
    return sql.of(FACTOR + "AND active").bind("account", account).first(SecondFactorStore::factor);
  }

  /** Active or not. The lock makes parallel guesses, and two uses of one code, take turns. */
  public Optional<Factor> lock(AccountId account) {
    return sql.of(FACTOR + "FOR UPDATE").bind("account", account).first(SecondFactorStore::factor);
  }

  /** Replaces an enrolment that was left unfinished. False if the account has an active factor. */
  public boolean begin(AccountId account, byte[] secret) {
    return sql.of(
                """
                INSERT INTO second_factors AS f (account_id, id, secret) VALUES (:account, :id, :secret)
                ON CONFLICT (account_id) DO UPDATE SET id = excluded.id, secret = excluded.secret, failures = 0
                WHERE NOT f.active
                """)
            .bind("account", account)
            .bind("id", Uuids.next())
            .bind("secret", secret)
            .update()
        == 1;
  }

  public void spendStep(AccountId account, long step) {
    sql.of(
            "UPDATE second_factors SET active = true, last_step = :step, failures = 0 WHERE account_id = :account")
        .bind("account", account)
        .bind("step", step)
        .update();
  }

  /** False if the account has no such code left. */
  public boolean spendRecoveryCode(AccountId account, String digest) {
    return sql.of(
                """
                UPDATE second_factors SET recovery_digests = array_remove(recovery_digests, :digest::text), failures = 0
                WHERE account_id = :account AND :digest::text = ANY (recovery_digests)
                """)
            .bind("account", account)
            .bind("digest", digest)
            .update()
        == 1;
  }

  public void replaceRecoveryCodes(AccountId account, List<String> digests) {
    sql.of(
            "UPDATE second_factors SET recovery_digests = :digests::text[] WHERE account_id = :account")
        .bind("account", account)
        .bindAll("digests", digests)
        .update();
  }

  public void addFailure(AccountId account) {
    sql.of(
            "UPDATE second_factors SET failures = failures + 1, failed_at = now() WHERE account_id = :account")
        .bind("account", account)
        .update();
  }

  /** Tells whether there was an active one. */
  public boolean delete(AccountId account) {
    return sql.of("DELETE FROM second_factors WHERE account_id = :account RETURNING active")
        .bind("account", account)
        .first(row -> row.flag("active"))
        .orElse(false);
  }

  private static Factor factor(Row row) {
    return new Factor(
        new AccountId(row.uuid("account_id")),
        row.uuid("id"),
        row.bytes("secret"),
        row.flag("active"),
        row.number("last_step"),
        row.integer("recovery_codes"),
        row.integer("failures"),
        Duration.ofSeconds(row.number("seconds_since_failure")));
  }
}
