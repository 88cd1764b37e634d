package co.legajo.credentials;

import static co.legajo.audit.store.AuditAction.RECOVERY_CODES_RENEWED;
import static co.legajo.audit.store.AuditAction.SECOND_FACTOR_CONFIRMED;
import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRED;

import co.legajo.audit.Audit;
import co.legajo.identity.FirstAdmin;
import co.legajo.identity.PasswordCheck;
import co.legajo.identity.SecondFactors;
import co.legajo.identity.StepUp;
import co.legajo.identity.Totp;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.SecondFactorStore.Factor;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.print.QrCode;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What users do with their own second factor. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class OwnSecondFactor {
  @Inject SecondFactors factors;
  @Inject CredentialNotices notices;
  @Inject StepUp stepUp;
  @Inject AccountStore accounts;
  @Inject PasswordCheck passwords;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject Scope scope;

  /** Whether the caller has one, and how many recovery codes are left. */
  public record SecondFactorStatus(boolean activo, int codigosDeRespaldo) {}

  /** A built-in account gives its password, so that an unattended session cannot enrol a phone. */
  public record EnrolmentRequest(
      @Size(max = FirstAdmin.LONGEST_PASSWORD) @Nullable String passwordActual) {}

  /** A secret for an authenticator app: to type, as an address, and as a PNG in base64. */
  public record Enrolment(String clave, String uri, String qr) {}

  /** A code of the authenticator app, or a recovery code. */
  public record SecondFactorCode(@NotBlank @Size(max = SecondFactors.LONGEST_CODE) String codigo) {}

  /** What to send as {@code X-Second-Factor}, and for how many seconds it holds. */
  public record Confirmation(String confirmacion, long expiresIn) {}

  /** Codes that each work once in place of the app. They are shown only now. */
  public record RecoveryCodes(List<String> codigos, String confirmacion) {}

  @Purpose(OPERATE)
  @Allow(platform = true)
  @TransactionAttribute(REQUIRED)
  public SecondFactorStatus status() {
    return factors
        .activeOf(scope.caller().id())
        .map(factor -> new SecondFactorStatus(true, factor.recoveryCodes()))
        .orElse(new SecondFactorStatus(false, 0));
  }

  @Purpose(OPERATE)
  @Allow(platform = true)
  public Enrolment begin(EnrolmentRequest request, String address) {
    Account account = transactions.get(() -> accounts.get(scope.caller().id()));
    if (account.builtIn()) {
      String password = request.passwordActual();
      if (password == null || password.isEmpty()) {
        throw Problem.invalid("password_actual", "es obligatoria");
      }
      passwords.requireOwn(scope.slug(), account, password, address);
    }
    Totp totp = transactions.get(() -> factors.begin(account.id()));
    String uri = totp.uri(scope.slug().value() + "/" + account.username().replace("oidc:", ""));
    return new Enrolment(totp.key(), uri, Base64.getEncoder().encodeToString(QrCode.png(uri)));
  }

  @Purpose(OPERATE)
  @Allow(platform = true)
  public RecoveryCodes activate(SecondFactorCode code) {
    return withCode(
        code,
        false,
        factor -> {
          notices.factorEnabled(factor.account());
          return recoveryCodes(factor);
        });
  }

  @Purpose(OPERATE)
  @Allow(platform = true)
  public Confirmation confirm(SecondFactorCode code) {
    return withCode(
        code,
        true,
        factor -> {
          audit.record(SECOND_FACTOR_CONFIRMED, factor.account());
          return new Confirmation(stepUp.confirm(factor), StepUp.LIFE.toSeconds());
        });
  }

  @Purpose(OPERATE)
  @Allow(platform = true)
  public RecoveryCodes renewRecoveryCodes(SecondFactorCode code) {
    return withCode(
        code,
        true,
        factor -> {
          audit.record(RECOVERY_CODES_RENEWED, factor.account());
          return recoveryCodes(factor);
        });
  }

  @Purpose(OPERATE)
  @Allow(platform = true)
  public void remove(SecondFactorCode code) {
    withCode(
        code,
        true,
        factor -> {
          notices.factorRemoved(factor.account());
          return factors.remove(factor.account());
        });
  }

  private RecoveryCodes recoveryCodes(Factor factor) {
    return new RecoveryCodes(factors.newRecoveryCodes(factor.account()), stepUp.confirm(factor));
  }

  /** A wrong code is refused after the commit that counts it. */
  private <T> T withCode(SecondFactorCode code, boolean active, Function<Factor, T> work) {
    return transactions
        .get(
            () ->
                Optional.of(lock(active))
                    .filter(factor -> factors.accepts(factor, audit.actor(), code.codigo()))
                    .map(work))
        .orElseThrow(() -> SecondFactors.wrongCode(422));
  }

  private Factor lock(boolean active) {
    Factor factor = factors.lock(scope.caller().id()).orElseThrow(SecondFactors::notActive);
    if (factor.active() != active) {
      throw active ? SecondFactors.notActive() : SecondFactors.alreadyActive();
    }
    return factor;
  }
}
