package co.legajo.identity;

import co.legajo.kernel.RandomValues;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The secret in a link for choosing a password, after the entity's slug. Only its digest is stored.
 */
public record LinkToken(@NotBlank @Size(max = 200) String token) {
  private static final int SECRET_BYTES = 20;
  private static final Pattern SECRET =
      Pattern.compile("\\.(\\p{XDigit}{" + 2 * SECRET_BYTES + "})");

  public static LinkToken fresh(TenantSlug tenant) {
    return of(tenant, RandomValues.hex(SECRET_BYTES));
  }

  public static LinkToken of(TenantSlug tenant, String secret) {
    return new LinkToken(tenant.value() + "." + secret);
  }

  /** Ignores what precedes a secret, since mail filters rewrite the address around it. */
  public static Stream<String> secretsIn(String text) {
    return SECRET.matcher(text).results().map(found -> found.group(1).toLowerCase(Locale.ROOT));
  }

  public TenantSlug tenant() {
    return new TenantSlug(token.substring(0, Math.max(token.indexOf('.'), 0)));
  }

  public String digest() {
    return Sha256.of(token);
  }

  public static Problem invalid() {
    return new Problem(
        401, "enlace_invalido", "El enlace ya se usó, venció o fue reemplazado por otro.");
  }
}
