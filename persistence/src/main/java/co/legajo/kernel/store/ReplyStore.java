package co.legajo.kernel.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The replies kept for repeated requests. */
@ApplicationScoped
public class ReplyStore {
  @Inject Sql sql;

  /** Both are null once the subject has been destroyed. */
  public record Kept(@Nullable String requestDigest, @Nullable String reply) {}

  /** Takes the key, first waiting for any transaction that has just taken it. */
  public boolean claim(String keyDigest, String requestDigest) {
    return sql.of(
                """
            INSERT INTO idempotent_replies (key_digest, request_digest)
            VALUES (:key, :request)
            ON CONFLICT DO NOTHING
            """)
            .bind("key", keyDigest)
            .bind("request", requestDigest)
            .update()
        == 1;
  }

  public Optional<Kept> find(String keyDigest) {
    return sql.of("SELECT request_digest, reply FROM idempotent_replies WHERE key_digest = :key")
        .bind("key", keyDigest)
        .first(row -> new Kept(row.optionalText("request_digest"), row.optionalText("reply")));
  }

  public void keep(String keyDigest, Identifier subject, String reply) {
    sql.of(
            "UPDATE idempotent_replies SET subject_id = :subject, reply = :reply WHERE key_digest = :key")
        .bind("key", keyDigest)
        .bind("subject", subject)
        .bind("reply", reply)
        .defer();
  }

  public List<String> keysAbout(Collection<? extends Identifier> subjects) {
    return sql.of(
            """
        SELECT key_digest
        FROM idempotent_replies
        WHERE subject_id = ANY (:subjects::uuid[]) AND reply IS NOT NULL
        """)
        .bindAll("subjects", subjects)
        .list(row -> row.text("key_digest"));
  }

  /**
   * Empties the replies but keeps their keys, so that a late repeat does not create the record
   * again.
   */
  public void erase(Collection<String> keyDigests) {
    sql.of(
            """
        UPDATE idempotent_replies
        SET reply = NULL, request_digest = NULL
        WHERE key_digest = ANY (:keys::text[])
        """)
        .bindAll("keys", keyDigests)
        .update();
  }

  public List<String> notErased(Collection<String> keyDigests) {
    return sql.of(
            "SELECT key_digest FROM idempotent_replies WHERE key_digest = ANY (:keys::text[]) AND reply IS NOT NULL")
        .bindAll("keys", keyDigests)
        .list(row -> row.text("key_digest"));
  }

  public void deleteAbout(Identifier subject) {
    sql.of("DELETE FROM idempotent_replies WHERE subject_id = :subject")
        .bind("subject", subject)
        .update();
  }

  public void deleteExpired() {
    sql.of("DELETE FROM idempotent_replies WHERE created_at < now() - interval '48 hours'")
        .update();
  }
}
