package co.legajo.it.identity;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** A user's authenticator app, and the paper with their recovery codes. */
public final class Authenticator {
  static final String PATH = "/auth/segundo-factor";

  final String key;
  final Deque<String> recoveryCodes = new ArrayDeque<>();
  private long step;

  private Authenticator(String key) {
    this.key = key;
  }

  /** An OIDC account has no password. */
  static Authenticator begun(Client user, String password) {
    Map<String, String> body = new HashMap<>();
    body.put("password_actual", password);
    return new Authenticator(user.post(PATH, body).expect(200).text("clave"));
  }

  public static Authenticator enrolled(Client user, String password) {
    Authenticator app = begun(user, password);
    Json codes = user.post(PATH + "/activacion", Map.of("codigo", app.next())).expect(200);
    app.recoveryCodes.addAll(codes.texts("codigos"));
    return app;
  }

  /** The server takes the present step and the next, so only two can be had without waiting. */
  String next() {
    step = Math.max(step + 1, Instant.now().getEpochSecond() / 30);
    byte[] mac =
        new HmacUtils(HmacAlgorithms.HMAC_SHA_1, new Base32().decode(key))
            .hmac(ByteBuffer.allocate(8).putLong(step).array());
    int number = ByteBuffer.wrap(mac, mac[19] & 15, 4).getInt() << 1 >>> 1;
    return String.format(Locale.ROOT, "%06d", number % 1_000_000);
  }

  /** The same client, after it has given a recovery code. */
  Client confirming(Client user) {
    Json reply =
        user.post(PATH + "/confirmacion", Map.of("codigo", recoveryCodes.remove())).expect(200);
    return user.with("X-Second-Factor", reply.text("confirmacion"));
  }
}
