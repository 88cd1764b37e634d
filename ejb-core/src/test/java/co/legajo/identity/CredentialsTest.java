package co.legajo.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.store.Account;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LowerChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CredentialsTest {
  @Property(tries = 100, seed = "7009")
  void refreshTokenNamesItsEntityAndIsNeverRepeated(
      @ForAll @LowerChars @StringLength(min = 3, max = 30) String slug) {
    RefreshToken token = RefreshToken.fresh(new TenantSlug(slug));

    assertThat(token.builtIn()).isTrue();
    assertThat(token.tenant()).isEqualTo(new TenantSlug(slug));
    assertThat(token.refreshToken()).doesNotContain(token.digest());
    assertThat(token.digest()).isNotEqualTo(RefreshToken.fresh(new TenantSlug(slug)).digest());
  }

  @ParameterizedTest
  @ValueSource(strings = {"eyJh.eyJz.c2ln", "opaque", "alcaldia.abc"})
  void providersRefreshTokenIsNotTakenForOurs(String token) {
    assertThat(new RefreshToken(token).builtIn()).isFalse();
  }

  @Test
  void loginWithNoEntityIsThePlatforms() {
    assertThat(new SignIn.Login(" ", "admin", "x", null).slug()).isEqualTo(TenantSlug.PLATAFORMA);
    assertThat(new SignIn.Login(" Alcaldia ", "ana", "x", null).slug())
        .isEqualTo(new TenantSlug("alcaldia"));
  }

  @Test
  void newPasswordOutdatesTheVersionThatTokensCarry() {
    var account = new Account("ana", "Ana", "antes", Set.of(Role.ADMIN));
    int before = account.passwordVersion();

    account.changePassword("después");

    assertThat(account.passwordHash()).contains("después");
    assertThat(account.passwordVersion()).isGreaterThan(before);
  }

  @Test
  void providersAccountHasNoPasswordAndCannotPassForABuiltInOne() {
    Account account = Account.ofProvider("https://id.example", "1", "Admin", "Ana");

    assertThat(account.username()).isEqualTo("oidc:admin");
    assertThat(account.roles()).isEmpty();
    assertThatThrownBy(() -> account.changePassword("x")).isInstanceOf(Problem.class);
    assertThat(account.passwordHash()).isEmpty();
  }
}
