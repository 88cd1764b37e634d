package co.legajo.identity;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.kernel.store.TenantSlug;
import com.nimbusds.jwt.JWTClaimsSet;
import java.text.ParseException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ProviderUserTest {
  private final JWTClaimsSet.Builder claims =
      new JWTClaimsSet.Builder().issuer("https://id.example").subject("s1");

  @Test
  void tokenMustNameAnEntity() throws ParseException {
    assertThat(user().token().tenant()).isEqualTo(new TenantSlug("alcaldia"));
    assertThat(ProviderUser.of(claims.build(), null)).isEmpty();
    assertThat(ProviderUser.of(claims.build(), TenantSlug.PLATAFORMA.value())).isEmpty();
  }

  @Test
  void onlyAVerifiedAddressIsKept() throws ParseException {
    claims.claim("email", "ana@example.org");
    assertThat(user().email()).isNull();

    claims.claim("email_verified", "true");
    assertThat(user().email()).isNull();

    claims.claim("email_verified", true);
    assertThat(user().email()).isEqualTo("ana@example.org");
  }

  @Test
  void missingNameFallsBackOnTheUsernameAndThenTheSubject() throws ParseException {
    assertThat(user().nombre()).isEqualTo("s1");

    claims.claim("preferred_username", "ana").claim("name", " \n");
    assertThat(user().nombre()).isEqualTo("ana");
  }

  @Property(tries = 200, seed = "7519")
  void anyNameIsMadeFitToStore(@ForAll @StringLength(max = 400) String name) throws ParseException {
    claims.claim("name", name);
    String kept = user().nombre();

    assertThat(kept.isBlank()).isFalse();
    assertThat(kept.codePoints().count()).isLessThanOrEqualTo(200);
    assertThat(kept.codePoints().filter(Character::isISOControl).count()).isZero();
  }

  private ProviderUser user() throws ParseException {
    return ProviderUser.of(claims.build(), "alcaldia").orElseThrow();
  }
}
