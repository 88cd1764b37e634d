package co.legajo.identity;

import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Alternative;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.interceptor.Interceptor;
import jakarta.security.enterprise.credential.Credential;
import jakarta.security.enterprise.identitystore.CredentialValidationResult;
import jakarta.security.enterprise.identitystore.IdentityStore;
import jakarta.security.enterprise.identitystore.IdentityStoreHandler;
import java.time.Instant;

/**
 * Lets a request with an invalid token go on as nobody's. The server would otherwise answer it with
 * its own 401, even on public and login routes, which must ignore the header. It is in this module
 * so that both WARs of the EAR see it.
 */
@Alternative
@Priority(Interceptor.Priority.APPLICATION)
@ApplicationScoped
public class InvalidTokens implements IdentityStoreHandler {
  @Inject @Any Instance<IdentityStore> stores;

  private final VerifiedTokens verified = new VerifiedTokens(Instant::now);

  @Override
  public CredentialValidationResult validate(Credential credential) {
    return verified.of(tokenIn(credential), () -> verify(credential));
  }

  /** Payara's class for a bearer token is in no published API. */
  private static String tokenIn(Credential credential) {
    try {
      return (String) credential.getClass().getMethod("getSignedJWT").invoke(credential);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private CredentialValidationResult verify(Credential credential) {
    for (IdentityStore store : stores) {
      CredentialValidationResult result = verdictOf(store, credential);
      if (result.getStatus() == CredentialValidationResult.Status.VALID) {
        return result;
      }
    }
    return new CredentialValidationResult("(anonimo)");
  }

  private static CredentialValidationResult verdictOf(IdentityStore store, Credential credential) {
    try {
      return store.validate(credential);
    } catch (RuntimeException malformed) {
      return CredentialValidationResult.INVALID_RESULT;
    }
  }
}
