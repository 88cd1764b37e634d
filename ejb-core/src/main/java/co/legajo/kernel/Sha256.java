package co.legajo.kernel;

import java.security.MessageDigest;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256, written in lower-case hexadecimal. */
public final class Sha256 {
  private Sha256() {}

  public static MessageDigest digest() {
    return DigestUtils.getSha256Digest();
  }

  public static String of(byte[] bytes) {
    return DigestUtils.sha256Hex(bytes);
  }

  public static String of(String text) {
    return DigestUtils.sha256Hex(text);
  }
}
