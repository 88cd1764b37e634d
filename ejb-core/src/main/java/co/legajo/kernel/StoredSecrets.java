package co.legajo.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Keeps secrets under AES-GCM, each bound to its entity, or to the platform, and to what it is for.
 */
@ApplicationScoped
public class StoredSecrets {
  private static final byte VERSION = 1;
  private static final int NONCE_BYTES = 12;
  private static final int HEADER_BYTES = 1 + NONCE_BYTES;
  private static final int TAG_BITS = 128;

  @Inject KeyRing keys;
  @Inject Scope scope;

  public byte[] seal(String owner, String secret) {
    byte[] nonce = RandomValues.bytes(NONCE_BYTES);
    byte[] encrypted = crypt(Cipher.ENCRYPT_MODE, owner, nonce, secret.getBytes(UTF_8));
    return ByteBuffer.allocate(HEADER_BYTES + encrypted.length)
        .put(VERSION)
        .put(nonce)
        .put(encrypted)
        .array();
  }

  public byte[] open(String owner, byte[] stored) {
    if (stored.length < HEADER_BYTES || stored[0] != VERSION) {
      throw new IllegalStateException("A stored secret is not of version " + VERSION);
    }
    return crypt(
        Cipher.DECRYPT_MODE,
        owner,
        Arrays.copyOfRange(stored, 1, HEADER_BYTES),
        Arrays.copyOfRange(stored, HEADER_BYTES, stored.length));
  }

  /** False also if what is stored can no longer be opened, which is when it is typed again. */
  public boolean holds(String owner, byte[] stored, String secret) {
    try {
      return MessageDigest.isEqual(open(owner, stored), secret.getBytes(UTF_8));
    } catch (IllegalStateException unreadable) {
      return false;
    }
  }

  private byte[] crypt(int mode, String owner, byte[] nonce, byte[] input) {
    try {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(
          mode,
          new SecretKeySpec(keys.encryptionKey(), "AES"),
          new GCMParameterSpec(TAG_BITS, nonce));
      cipher.updateAAD((keeper() + " " + owner).getBytes(UTF_8));
      return cipher.doFinal(input);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("A stored secret does not match keys/secrets.key", e);
    }
  }

  private String keeper() {
    TenantSlug slug = scope.slug();
    return slug.namesPlatform() ? slug.value() : scope.tenant().id().value().toString();
  }
}
