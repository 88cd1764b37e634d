package co.legajo.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.identity.store.SecondFactorStore;
import co.legajo.identity.store.SecondFactorStore.Factor;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.KeyRing;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a recent code before the acts for which the entity requires one. A right code earns a
 * signed confirmation, which the client sends back for a while. It is no mark on the account, so
 * the user's other sessions gain nothing from it.
 */
@ApplicationScoped
public class StepUp {
  public static final String HEADER = "X-Second-Factor";
  public static final Duration LIFE = Duration.ofMinutes(15);

  static final String GROUP = "seguridad";

  @Inject SecondFactorStore factors;
  @Inject SettingStore settings;
  @Inject KeyRing keys;
  @Inject CurrentRequest request;
  @Inject Scope scope;

  public void requireForSigning() {
    if (settings().segundoFactorParaFirmar()) {
      require("firmar");
    }
  }

  public void requireForDestruction() {
    if (settings().segundoFactorParaEliminar()) {
      require("ordenar una eliminación");
    }
  }

  /** For the caller, who has just given a right code. */
  public String confirm(Factor factor) {
    return confirm(factor, request.token().passwordVersion());
  }

  String confirm(Factor factor, int passwordVersion) {
    return signed(factor, passwordVersion, Instant.now().plus(LIFE).getEpochSecond());
  }

  SecuritySettings settings() {
    return settings.read(GROUP, SecuritySettings.class).orElse(new SecuritySettings(false, false));
  }

  private void require(String act) {
    Factor factor =
        factors
            .active(scope.caller().id())
            .orElseThrow(
                () ->
                    new Problem(
                        403,
                        "segundo_factor_sin_activar",
                        "Para " + act + ", la entidad exige que active el segundo factor."));
    if (!holds(request.confirmation(), factor, request.token().passwordVersion(), Instant.now())) {
      throw new Problem(
          403,
          "segundo_factor_requerido",
          "Para " + act + ", la entidad exige un código de su segundo factor.");
    }
  }

  boolean holds(@Nullable String confirmation, Factor factor, int passwordVersion, Instant now) {
    if (confirmation == null || !confirmation.matches("[0-9]{1,12}\\..*")) {
      return false;
    }
    long until = Long.parseLong(confirmation.substring(0, confirmation.indexOf('.')));
    return now.getEpochSecond() < until
        && MessageDigest.isEqual(
            signed(factor, passwordVersion, until).getBytes(UTF_8), confirmation.getBytes(UTF_8));
  }

  private String signed(Factor factor, int passwordVersion, long until) {
    return until
        + "."
        + keys.digest("confirmation " + factor.id() + " " + passwordVersion + " " + until);
  }
}
