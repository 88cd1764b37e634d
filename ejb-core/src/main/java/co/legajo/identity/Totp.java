package co.legajo.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.RandomValues;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** RFC 6238 as every authenticator app takes it: SHA-1, six digits and 30 seconds. */
public final class Totp {
  private static final int SECRET_BYTES = 20;
  private static final int STEP_SECONDS = 30;

  private final byte[] secret;

  Totp(byte[] secret) {
    this.secret = secret.clone();
  }

  static Totp fresh() {
    return new Totp(RandomValues.bytes(SECRET_BYTES));
  }

  static Totp ofKey(String key) {
    return new Totp(new Base32().decode(key));
  }

  /** The secret as people type it into an app. */
  public String key() {
    return new Base32().encodeToString(secret);
  }

  /** What an app reads from a QR code. */
  public String uri(String account) {
    String label = URLEncoder.encode(account, UTF_8);
    return "otpauth://totp/Legajo:" + label + "?secret=" + key() + "&issuer=Legajo";
  }

  /**
   * The step after {@code spent} that the code belongs to. One step either way allows for a phone's
   * clock and for typing.
   */
  OptionalLong stepOf(String code, Instant now, long spent) {
    long present = now.getEpochSecond() / STEP_SECONDS;
    return LongStream.of(present + 1, present, present - 1)
        .filter(step -> step > spent)
        .filter(step -> MessageDigest.isEqual(codeAt(step).getBytes(UTF_8), code.getBytes(UTF_8)))
        .findFirst();
  }

  String codeAt(long step) {
    byte[] mac =
        new HmacUtils(HmacAlgorithms.HMAC_SHA_1, secret)
            .hmac(ByteBuffer.allocate(Long.BYTES).putLong(step).array());
    int truncated = ByteBuffer.wrap(mac).getInt(mac[mac.length - 1] & 0xF) & Integer.MAX_VALUE;
    return String.format(Locale.ROOT, "%06d", truncated % 1_000_000);
  }
}
