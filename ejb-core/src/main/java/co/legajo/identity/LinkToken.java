package co.legajo.identity;

import co.legajo.kernel.RandomValues;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/**
 * The secret in a link for choosing a password, after the entity's slug. Only its digest is stored.
 */
public record LinkToken(@NotBlank @Size(max = 200) String token) {
  public static LinkToken fresh(TenantSlug tenant) {
    return new LinkToken(tenant.value() + "." + RandomValues.hex(20));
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
