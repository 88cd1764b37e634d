package co.legajo.kernel;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256, written in lower-case hexadecimal. */
public final class Sha256 {
  private Sha256() {}

  /** The hash of some bytes, and how many they are. */
  public record Measure(String sha256, long size) {}

  public static MessageDigest digest() {
    return DigestUtils.getSha256Digest();
  }

  public static String of(byte[] bytes) {
    return DigestUtils.sha256Hex(bytes);
  }

  public static String of(String text) {
    return DigestUtils.sha256Hex(text);
  }

  /** Reads a stream to its end, and closes it. */
  public static Measure measure(InputStream source) {
    MessageDigest digest = digest();
    try (InputStream bytes = new DigestInputStream(source, digest)) {
      long size = bytes.transferTo(OutputStream.nullOutputStream());
      return new Measure(HexFormat.of().formatHex(digest.digest()), size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
