package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Each account's one link for choosing a password, in real time. The database ends it when the
 * account's password or address changes, or the account is disabled.
 */
@ApplicationScoped
public class AccountLinkStore {
  private static final String OWNERS =
      """
      SELECT id, username, nombre, email, password_hash IS NULL AS invited
      FROM accounts a
      WHERE activo AND issuer = 'legajo' AND
      """;

  @Inject Sql sql;

  /** It has no token until {@link #arm}. */
  public void awaitMail(AccountId account, Identifier mail, Duration life) {
    replace(account, EstadoEnlace.EN_COLA, life).bind("mail", mail).bind("digest", null).defer();
  }

  public void handOver(AccountId account, String digest, Duration life) {
    replace(account, EstadoEnlace.ENTREGADO, life)
        .bind("mail", null)
        .bind("digest", digest)
        .defer();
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

  /** Those that went in one of these mails, or have one of these digests. */
  public void end(Collection<? extends Identifier> mails, Collection<String> digests) {
    sql.of(
            "DELETE FROM account_links WHERE mail_id = ANY (:mails::uuid[]) OR digest = ANY (:digests::text[])")
        .bindAll("mails", mails)
        .bindAll("digests", digests)
        .defer();
  }

  public boolean hasLiveHandedLink(AccountId account) {
    return sql.of(
            "SELECT FROM account_links WHERE account_id = :account AND estado = 'entregado' AND expires_at > now()")
        .bind("account", account)
        .any();
  }

  public Optional<AccountId> ownerOf(String digest) {
    return sql.of(
            "SELECT account_id FROM account_links WHERE digest = :digest AND estado <> 'rechazado' AND expires_at > now()")
        .bind("digest", digest)
        .first(row -> new AccountId(row.uuid("account_id")));
  }

  /** By name, those who have yet to choose a password: all, or only those with no live link. */
  public List<LinkOwner> invited(boolean all) {
    return sql.of(
            OWNERS
                + """
                password_hash IS NULL AND (:all OR NOT EXISTS (
                  SELECT FROM account_links WHERE account_id = a.id AND estado <> 'rechazado' AND expires_at > now()))
                ORDER BY nombre, username
                """)
        .bind("all", all)
        .list(LinkOwner.class);
  }

  /** The user with that name, or else the only one with that address. Both are in lower case. */
  public Optional<LinkOwner> recoverable(String nameOrAddress) {
    List<LinkOwner> found =
        sql.of(
                OWNERS
                    + "(username = :typed::text OR lower(email) = :typed::text) ORDER BY username <> :typed::text LIMIT 2")
            .bind("typed", nameOrAddress)
            .list(LinkOwner.class);
    return found.stream()
        .findFirst()
        .filter(first -> found.size() == 1 || first.username().equals(nameOrAddress));
  }

  /**
   * Of the enabled users who are invited, or have a link, a provisional password or a second
   * factor.
   */
  public List<UserCredentials> credentials() {
    return sql.of(
            """
            SELECT a.id, invitado, coalesce(a.email, '') <> '' AS con_correo, l.expires_at AS vence,
              CASE WHEN l.estado <> 'rechazado' AND l.expires_at <= now() THEN 'vencido'
                ELSE coalesce(l.estado, 'sin_enlace') END AS enlace,
              a.password_provisional AS clave_provisional, f.active IS TRUE AS segundo_factor
            FROM accounts a
            CROSS JOIN LATERAL (SELECT a.issuer = 'legajo' AND a.password_hash IS NULL AS invitado) pending
            LEFT JOIN account_links l ON l.account_id = a.id
            LEFT JOIN second_factors f ON f.account_id = a.id
            WHERE a.activo AND (invitado OR l.expires_at > now() OR a.password_provisional OR f.active)
            ORDER BY a.id
            """)
        .list(UserCredentials.class);
  }

  private Query replace(AccountId account, EstadoEnlace state, Duration life) {
    return sql.of(
            """
            INSERT INTO account_links (account_id, mail_id, digest, estado, life, expires_at)
            VALUES (:account, :mail::uuid, :digest::text, :state::text, :seconds * interval '1 second', now() + :seconds * interval '1 second')
            ON CONFLICT (account_id) DO UPDATE
            SET (mail_id, digest, estado, life, expires_at) =
              (excluded.mail_id, excluded.digest, excluded.estado, excluded.life, excluded.expires_at)
            """)
        .bind("account", account)
        .bind("state", state)
        .bind("seconds", life.toSeconds());
  }
}
