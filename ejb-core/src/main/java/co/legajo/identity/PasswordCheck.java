package co.legajo.identity;

import co.legajo.identity.LoginLimits.Standing;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Checks a password within the login limits, in the same way whether or not the account exists. */
@ApplicationScoped
public class PasswordCheck {
  @Inject LoginLimits limits;
  @Inject HashQueue queue;
  @Inject Passwords passwords;
  @Inject SignInFailures failures;
  @Inject Transactions transactions;

  private record Proof(Standing standing, Optional<Account> proven) {}

  /**
   * Gives nothing if the password is wrong. {@code otherwise} is asked when it is not that of the
   * built-in account.
   */
  <T> Optional<T> check(
      LoginAttempt attempt,
      String password,
      Supplier<Optional<Account>> lookUp,
      Function<Account, T> ifProven,
      Supplier<Optional<T>> otherwise) {
    boolean known = limits.admit(attempt) != Standing.NEW;
    // Looked up first, so that a slow database does not hold up the queue for hashing.
    Optional<Account> account = lookUp.get();
    Proof proof = queue.forAttempt(attempt, known, () -> prove(attempt, password, account));
    Supplier<Optional<T>> outcome = () -> proof.proven().map(ifProven).or(otherwise);
    Optional<T> passed =
        proof.standing() == Standing.EXEMPT
            ? Optional.of(orAddressRefusal(outcome))
            : counted(attempt, outcome);
    if (passed.isPresent()) {
      limits.succeeded(attempt);
    }
    return passed;
  }

  /** Has someone who is signed in prove their password again, as {@code password_actual}. */
  public void requireOwn(TenantSlug tenant, Account account, String password, String address) {
    Optional<Account> proven =
        check(
            new LoginAttempt(tenant, account.username(), address),
            password,
            () -> Optional.of(account),
            Function.identity(),
            () -> {
              transactions.run(() -> failures.wrongPassword(account.username()));
              return Optional.empty();
            });
    if (proven.isEmpty()) {
      throw Problem.invalid("password_actual", "no es la contraseña de la cuenta");
    }
  }

  /** For a password that the OIDC provider checks: only the name's limit applies. */
  <T> Optional<T> checkName(LoginAttempt attempt, Supplier<Optional<T>> check) {
    limits.requireLeft(attempt);
    return counted(attempt, check);
  }

  /**
   * Checks and counts while it holds the queue, so that parallel guesses cannot exceed the limits.
   */
  private Proof prove(LoginAttempt attempt, String password, Optional<Account> account) {
    Standing standing = limits.admit(attempt);
    Optional<Account> proven = passwords.prove(password, account);
    if (proven.isEmpty()) {
      limits.failedAtAddress(attempt, standing);
    }
    return new Proof(standing, proven);
  }

  private <T> Optional<T> counted(LoginAttempt attempt, Supplier<Optional<T>> check) {
    Optional<T> passed;
    try {
      passed = check.get();
    } catch (Problem undecided) {
      // The provider's outage must not let a built-in account's password be guessed uncounted.
      throw limits.failedForName(attempt).orElse(undecided);
    }
    if (passed.isPresent()) {
      // Parallel guesses all passed the first check, so a right one is checked against the limit
      // again.
      limits.requireLeft(attempt);
      return passed;
    }
    Optional<Problem> oneTooMany = limits.failedForName(attempt);
    if (oneTooMany.isPresent()) {
      throw oneTooMany.get();
    }
    return passed;
  }

  /**
   * Every failure gets the address's refusal, since any other would show that the account exists.
   */
  private <T> T orAddressRefusal(Supplier<Optional<T>> check) {
    Optional<T> passed;
    try {
      passed = check.get();
    } catch (Problem undecided) {
      passed = Optional.empty();
    }
    return passed.orElseThrow(limits::addressRefusal);
  }
}
