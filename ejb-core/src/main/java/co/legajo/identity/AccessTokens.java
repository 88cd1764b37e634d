package co.legajo.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.KeyRing;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.kernel.store.Uuids;
import co.legajo.tenant.store.Account;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Signs the access tokens of built-in accounts, which MicroProfile JWT then verifies. */
@ApplicationScoped
public class AccessTokens {
  public static final String TENANT_CLAIM = "tenant_slug";

  public static final String PASSWORD_CLAIM = "password_version";

  /** Lets an operator read the metrics while the database, and so their roles, cannot be read. */
  public static final String OPERATOR_CLAIM = "operator";

  private static final String AUDIENCE = "legajo";
  private static final JWSHeader HEADER =
      new JWSHeader.Builder(JWSAlgorithm.RS256).type(JOSEObjectType.JWT).build();

  @Inject KeyRing keys;

  @Inject
  @ConfigProperty(name = "legajo.token.access.seconds", defaultValue = "900")
  long lifeSeconds;

  private RSASSASigner signer;

  @PostConstruct
  void loadKeys() {
    try {
      KeyFactory rsa = KeyFactory.getInstance("RSA");
      byte[] encoded = keys.key("token-private.der", AccessTokens::newPrivateKey);
      RSAPrivateCrtKey key =
          (RSAPrivateCrtKey) rsa.generatePrivate(new PKCS8EncodedKeySpec(encoded));
      byte[] publicKey =
          rsa.generatePublic(new RSAPublicKeySpec(key.getModulus(), key.getPublicExponent()))
              .getEncoded();
      keys.key("token-public.pem", () -> pem(publicKey));
      signer = new RSASSASigner(key);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  public Duration life() {
    return Duration.ofSeconds(lifeSeconds);
  }

  String issue(TenantSlug tenant, Account account) {
    Instant now = Instant.now();
    JWTClaimsSet claims =
        new JWTClaimsSet.Builder()
            .issuer(Account.BUILT_IN)
            .audience(AUDIENCE)
            .subject(account.id().value().toString())
            .jwtID(Uuids.next().toString())
            .claim("iat", now.getEpochSecond())
            .claim("exp", now.plus(life()).getEpochSecond())
            .claim(PASSWORD_CLAIM, account.passwordVersion())
            .claim(OPERATOR_CLAIM, account.roles().contains(Role.EXECUTION_OPERATOR) ? true : null)
            .claim("upn", account.username())
            .claim(TENANT_CLAIM, tenant.namesPlatform() ? null : tenant.value())
            .build();
    try {
      SignedJWT token = new SignedJWT(HEADER, claims);
      token.sign(signer);
      return token.serialize();
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] newPrivateKey() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(2048);
      return generator.generateKeyPair().getPrivate().getEncoded();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] pem(byte[] publicKey) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(publicKey);
    return ("-----BEGIN PUBLIC KEY-----\n" + body + "\n-----END PUBLIC KEY-----\n").getBytes(UTF_8);
  }
}
