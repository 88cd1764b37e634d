package co.legajo.identity;

import co.legajo.kernel.Scope;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.store.Account;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.security.enterprise.identitystore.Pbkdf2PasswordHash;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The slow hash of built-in accounts' passwords. */
@ApplicationScoped
public class Passwords {
  @Inject Pbkdf2PasswordHash pbkdf2;
  @Inject HashQueue queue;
  @Inject Scope scope;

  @Inject
  @ConfigProperty(name = "legajo.password.iterations", defaultValue = "600000")
  int iterations;

  @PostConstruct
  void configure() {
    pbkdf2.initialize(Map.of("Pbkdf2PasswordHash.Iterations", String.valueOf(iterations)));
  }

  /** It waits in the {@link HashQueue}, so call it outside any transaction. */
  public String hash(String password) {
    return hash(scope.slug(), password);
  }

  /** For a user of that entity who has no session. */
  public String hash(TenantSlug tenant, String password) {
    return queue.forStaff(tenant, () -> generate(password));
  }

  private String generate(String password) {
    return pbkdf2.generate(password.toCharArray());
  }

  /**
   * The account, if this is its password. With no account it still hashes, so that timing does not
   * show which names exist. Requests call it through {@link PasswordCheck}, which queues them.
   */
  Optional<Account> prove(String password, Optional<Account> account) {
    Optional<String> hash = account.flatMap(Account::passwordHash);
    if (hash.isEmpty()) {
      generate(password);
      return Optional.empty();
    }
    return pbkdf2.verify(password.toCharArray(), hash.get()) ? account : Optional.empty();
  }
}
