package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** Digests of refresh tokens. The tokens that replace one another form a session. */
@ApplicationScoped
public class RefreshTokenStore {
  @Inject Sql sql;

  /** The session that a token belongs to. */
  public record Session(UUID id, AccountId account, int passwordVersion) {}

  public void add(String digest, Session session, Duration life) {
    sql.of(
            """
        WITH expired AS (
          DELETE FROM refresh_tokens
          WHERE digest IN (SELECT digest FROM refresh_tokens
                           WHERE account_id = :account AND expires_at < now()
                           FOR UPDATE SKIP LOCKED))
        INSERT INTO refresh_tokens (digest, session_id, account_id, password_version, expires_at)
        VALUES (:digest, :id, :account, :passwordVersion, now() + :seconds * interval '1 second')
        """)
        .bind("digest", digest)
        .bindFields(session)
        .bind("seconds", life.toSeconds())
        .update();
  }

  /** Uses a token up, if it is still good. */
  public Optional<Session> spend(String digest) {
    lockAccountOf(digest);
    return sql.of(
            """
        UPDATE refresh_tokens
        SET used = true
        WHERE digest = :digest AND NOT used AND expires_at > now()
          AND password_version = (SELECT a.password_version FROM accounts a WHERE a.id = account_id)
        RETURNING session_id AS id, account_id, password_version
        """)
        .bind("digest", digest)
        .first(Session.class);
  }

  /** Takes the lock that ending a session takes. True if the session has not been ended. */
  public boolean holdSession(Session session) {
    sql.of("SELECT FROM accounts WHERE id = :id FOR NO KEY UPDATE")
        .bind("id", session.account())
        .any();
    return sql.of("SELECT FROM refresh_tokens WHERE session_id = :id LIMIT 1")
        .bind("id", session.id())
        .any();
  }

  public void endSessionOf(String digest) {
    lockAccountOf(digest);
    sql.of(
            """
        DELETE FROM refresh_tokens
        WHERE session_id = (SELECT session_id FROM refresh_tokens WHERE digest = :digest)
        """)
        .bind("digest", digest)
        .update();
  }

  public void endSessionsOf(AccountId account) {
    sql.of("DELETE FROM refresh_tokens WHERE account_id = :account")
        .bind("account", account)
        .update();
  }

  /** Taken before any token's row, to avoid deadlock: even an update that loses a race locks it. */
  private void lockAccountOf(String digest) {
    sql.of(
            "SELECT FROM accounts WHERE id = (SELECT account_id FROM refresh_tokens WHERE digest = :digest) FOR NO KEY UPDATE")
        .bind("digest", digest)
        .any();
  }
}
