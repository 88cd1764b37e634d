package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/**
 * Each account's one link for choosing a password, in real time. The database ends it when the
 * account's password or address changes, or the account is disabled.
 */
@ApplicationScoped
public class AccountLinkStore {
  private static final String REPLACING =
      """
      ON CONFLICT (account_id) DO UPDATE
      SET (mail_id, digest, estado, life, expires_at) =
        (excluded.mail_id, excluded.digest, excluded.estado, excluded.life, excluded.expires_at)
      """;

  @Inject Sql sql;

  /** It has no token until {@link #arm}. */
  public void awaitMail(AccountId account, Identifier mail, Duration life) {
    sql.of(
            """
            INSERT INTO account_links (account_id, mail_id, estado, life, expires_at)
            VALUES (:account, :mail, 'en_cola', :seconds * interval '1 second', now() + :seconds * interval '1 second')
            """
                + REPLACING)
        .bind("account", account)
        .bind("mail", mail)
        .bind("seconds", life.toSeconds())
        .defer();
  }

  /** Gives the time at which they expire. */
  public OffsetDateTime handOver(Map<AccountId, String> digests, Duration life) {
    return sql.of(
            """
            WITH links AS (
              INSERT INTO account_links (account_id, digest, estado, life, expires_at)
              SELECT unnest(:accounts::uuid[]), unnest(:digests::text[]), 'entregado',
                :seconds * interval '1 second', now() + :seconds * interval '1 second'
              %s)
            SELECT now() + :seconds * interval '1 second' AS expires_at
            """
                .formatted(REPLACING))
        .bindAll("accounts", digests.keySet())
        .bindAll("digests", digests.values())
        .bind("seconds", life.toSeconds())
        .one(row -> row.time("expires_at"));
  }

  /** Gives a mail's link its token and its whole life. False if the link has ended meanwhile. */
  public boolean arm(Identifier mail, String digest) {
    return sql.of(
                "UPDATE account_links SET digest = :digest, expires_at = now() + life WHERE mail_id = :mail AND expires_at > now()")
            .bind("mail", mail)
            .bind("digest", digest)
            .update()
        == 1;
  }

  public void settle(Identifier mail, EstadoEnlace result) {
    sql.of("UPDATE account_links SET estado = :result WHERE mail_id = :mail")
        .bind("mail", mail)
        .bind("result", result)
        .update();
  }

  public void endThoseIn(Collection<? extends Identifier> mails) {
    sql.of("DELETE FROM account_links WHERE mail_id = ANY (:mails::uuid[])")
        .bindAll("mails", mails)
        .defer();
  }

  public Optional<AccountId> ownerOf(String digest) {
    return sql.of(
            "SELECT account_id FROM account_links WHERE digest = :digest AND estado <> 'rechazado' AND expires_at > now()")
        .bind("digest", digest)
        .first(row -> new AccountId(row.uuid("account_id")));
  }
}
