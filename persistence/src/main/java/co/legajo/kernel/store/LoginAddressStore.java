package co.legajo.kernel.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/**
 * Where logins have failed and succeeded, for the whole installation and in real time. Addresses,
 * and pairs of a name and an address, are given as keyed digests.
 */
@ApplicationScoped
public class LoginAddressStore {
  @Inject Sql sql;

  public void addFailure(String address, String pair) {
    sql.of("INSERT INTO public.login_failures VALUES (:address, :pair, now())")
        .bind("address", address)
        .bind("pair", pair)
        .update();
  }

  /** Whether the last minute holds so many failures, one of them more recent than the pause. */
  public boolean isPaused(String address, int failures, Duration pause) {
    return sql.of(
            """
            SELECT FROM public.login_failures
            WHERE address_digest = :address AND failed_at > now() - interval '1 minute'
            HAVING count(*) >= :failures AND max(failed_at) > now() - :pause * interval '1 second'
            """)
        .bind("address", address)
        .bind("failures", failures)
        .bind("pause", pause.toSeconds())
        .any();
  }

  public void deleteFailures(String address, String pair) {
    sql.of(
            "DELETE FROM public.login_failures WHERE address_digest = :address AND pair_digest = :pair")
        .bind("address", address)
        .bind("pair", pair)
        .update();
  }

  public void remember(String pair, Duration life) {
    sql.of(
            """
            INSERT INTO public.known_logins VALUES (:pair, now() + :life * interval '1 second')
            ON CONFLICT (pair_digest) DO UPDATE SET ends_at = excluded.ends_at
            """)
        .bind("pair", pair)
        .bind("life", life.toSeconds())
        .update();
  }

  public boolean knows(String pair) {
    return sql.of("SELECT FROM public.known_logins WHERE pair_digest = :pair AND ends_at > now()")
        .bind("pair", pair)
        .any();
  }

  public void deleteExpired() {
    sql.of("DELETE FROM public.login_failures WHERE failed_at < now() - interval '1 minute'")
        .update();
    sql.of("DELETE FROM public.known_logins WHERE ends_at < now()").update();
  }
}
