package co.legajo.identity;

import static co.legajo.audit.store.AuditAction.RECOVERY_CODE_USED;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Actor;
import co.legajo.identity.store.SecondFactorStore;
import co.legajo.identity.store.SecondFactorStore.Factor;
import co.legajo.kernel.KeyRing;
import co.legajo.kernel.RandomValues;
import co.legajo.kernel.StoredSecrets;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Makes and checks the codes of an authenticator app, and the recovery codes that stand in for it.
 */
@ApplicationScoped
public class SecondFactors {
  public static final int LONGEST_CODE = 40;

  private static final int FREE_FAILURES = 5;
  private static final Duration LONGEST_WAIT = Duration.ofHours(1);
  private static final int RECOVERY_CODES = 10;

  @Inject SecondFactorStore store;
  @Inject StoredSecrets secrets;
  @Inject KeyRing keys;
  @Inject SignInFailures failures;
  @Inject Audit audit;

  public Optional<Factor> activeOf(AccountId account) {
    return store.active(account);
  }

  /** The secret counts for nothing until {@link #accepts} has had a code of it. */
  public Totp begin(AccountId account) {
    Totp totp = Totp.fresh();
    if (!store.begin(account, secrets.seal(owner(account), totp.key()))) {
      throw alreadyActive();
    }
    return totp;
  }

  public Optional<Factor> lock(AccountId account) {
    return store.lock(account);
  }

  /**
   * Spends a right code of a locked factor, and counts and audits a wrong one. The caller must let
   * the transaction commit before it refuses the request, or the count is lost.
   */
  public boolean accepts(Factor factor, Actor user, String typed) {
    Duration wait = waitAfter(factor.failures()).minus(factor.sinceFailure());
    if (factor.failures() >= FREE_FAILURES && wait.toSeconds() > 0) {
      throw Problem.tooMany(
          FREE_FAILURES,
          "códigos incorrectos seguidos. Espere " + (wait.toSeconds() + 59) / 60 + " min",
          wait);
    }
    AccountId account = factor.account();
    String code = plain(typed);
    OptionalLong step =
        Totp.ofKey(new String(secrets.open(owner(account), factor.secret()), UTF_8))
            .stepOf(code, Instant.now(), factor.lastStep());
    if (step.isPresent()) {
      store.spendStep(account, step.getAsLong());
      return true;
    }
    if (store.spendRecoveryCode(account, digest(account, code))) {
      audit.recordAs(user, RECOVERY_CODE_USED);
      return true;
    }
    store.addFailure(account);
    // An enrolment has no secret to guess, and starting it again ends the wait that bounds the
    // entries.
    if (factor.active()) {
      failures.wrongCode(account);
    }
    return false;
  }

  /** Ends the earlier ones. Only their digests are kept. */
  public List<String> newRecoveryCodes(AccountId account) {
    List<String> codes =
        Stream.generate(() -> RandomValues.hex(6).replaceAll("(....)(?!$)", "$1-"))
            .limit(RECOVERY_CODES)
            .toList();
    store.replaceRecoveryCodes(
        account, codes.stream().map(code -> digest(account, plain(code))).toList());
    return codes;
  }

  /** Tells whether there was an active one. */
  public boolean remove(AccountId account) {
    return store.delete(account);
  }

  /** 401 at sign-in. Within a session it is 422, since a 401 would say that the session is over. */
  public static Problem wrongCode(int status) {
    return new Problem(
        status,
        "codigo_incorrecto",
        "El código no es correcto o ya se usó. Espere el siguiente de la aplicación.");
  }

  public static Problem alreadyActive() {
    return Problem.conflict("segundo_factor_activo", "La cuenta ya tiene un segundo factor.");
  }

  public static Problem notActive() {
    return Problem.conflict("sin_segundo_factor", "La cuenta no tiene un segundo factor.");
  }

  /** A code has only six digits, so the wait doubles with each wrong one. */
  static Duration waitAfter(int failures) {
    if (failures < FREE_FAILURES) {
      return Duration.ZERO;
    }
    long minutes = 1L << Math.min(failures - FREE_FAILURES, Integer.SIZE);
    return Duration.ofMinutes(Math.min(minutes, LONGEST_WAIT.toMinutes()));
  }

  private static String plain(String typed) {
    return typed.replaceAll("[\\h\\s-]", "").toLowerCase(Locale.ROOT);
  }

  private String digest(AccountId account, String recoveryCode) {
    return keys.digest("recovery code " + account.value() + " " + recoveryCode);
  }

  private static String owner(AccountId account) {
    return "second factor " + account.value();
  }
}
