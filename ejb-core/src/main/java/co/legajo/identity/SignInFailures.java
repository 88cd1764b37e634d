package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.SIGN_IN_FAILED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.identity.store.SignInFailureStore;
import co.legajo.identity.store.SignInFailureStore.Count;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Coded;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/**
 * Audits wrong passwords and codes, at sign-in or within a session. A name that is no account's is
 * never kept, since people type passwords there. Anyone can cause these entries and nobody can
 * remove them, so past a day's first few only the 100th, the 1,000th and so on are written.
 */
@ApplicationScoped
public class SignInFailures {
  private static final int ALL_UP_TO = 10;

  @Inject SignInFailureStore counts;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** What was wrong. */
  private enum Cause implements Coded {
    USUARIO_DESCONOCIDO,
    CUENTA_DESACTIVADA,
    CLAVE_INCORRECTA,
    CODIGO_INCORRECTO
  }

  void wrongPassword(String username) {
    Count count = counts.add(username, clock.today());
    if (count.account() == null) {
      record(count, Cause.USUARIO_DESCONOCIDO);
    } else {
      record(count, count.disabled() ? Cause.CUENTA_DESACTIVADA : Cause.CLAVE_INCORRECTA);
    }
  }

  /**
   * Always written: it shows that somebody has the password or a session, and the wait after wrong
   * codes keeps these few.
   */
  void wrongCode(AccountId account) {
    audit.record(SIGN_IN_FAILED, account, facts().code("motivo", Cause.CODIGO_INCORRECTO));
  }

  private void record(Count count, Cause cause) {
    if (count.hits() <= ALL_UP_TO || String.valueOf(count.hits()).matches("10+")) {
      audit.record(
          SIGN_IN_FAILED,
          count.account(),
          facts().code("motivo", cause).number("intentos_del_dia", count.hits()));
    }
  }
}
