package co.legajo.kernel.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/**
 * Counts attempts for the whole installation. Each count lasts one minute of real time from its
 * first attempt, unless another period is given.
 */
@ApplicationScoped
public class ThrottleStore {
  private static final String COUNT =
      "hits, ceil(extract(epoch FROM ends_at - now()))::integer AS seconds";

  @Inject Sql sql;

  /** The attempts of the current minute, and how much of it is left. */
  public record Count(int hits, Duration left) {}

  public Count add(String keyDigest) {
    return add(keyDigest, Duration.ofMinutes(1));
  }

  public Count add(String keyDigest, Duration period) {
    return sql.of(
            """
            INSERT INTO public.throttles AS t (key_digest, hits, ends_at)
            VALUES (:key, 1, now() + :seconds * interval '1 second')
            ON CONFLICT (key_digest) DO UPDATE
            SET hits = CASE WHEN t.ends_at > now() THEN t.hits + 1 ELSE 1 END,
                ends_at = CASE WHEN t.ends_at > now() THEN t.ends_at ELSE excluded.ends_at END
            RETURNING
            """
                + COUNT)
        .bind("key", keyDigest)
        .bind("seconds", period.toSeconds())
        .one(ThrottleStore::count);
  }

  public Optional<Count> find(String keyDigest) {
    return sql.of(
            "SELECT "
                + COUNT
                + " FROM public.throttles WHERE key_digest = :key AND ends_at > now()")
        .bind("key", keyDigest)
        .first(ThrottleStore::count);
  }

  public void delete(String keyDigest) {
    sql.of("DELETE FROM public.throttles WHERE key_digest = :key").bind("key", keyDigest).update();
  }

  public void deleteExpired() {
    sql.of("DELETE FROM public.throttles WHERE ends_at < now()").update();
  }

  private static Count count(Row row) {
    return new Count(row.integer("hits"), Duration.ofSeconds(row.integer("seconds")));
  }
}
