package co.legajo.it.citizen;

import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import co.legajo.it.support.Patience;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class UploadQuotasIT extends FeatureTest {
  private static final int MIB = 1 << 20;
  private static final byte[] LARGEST = new byte[25 * MIB];
  private static final String DECLARED = "Content-Length: " + LARGEST.length;
  private static final AtomicInteger ADDRESSES = new AtomicInteger(200);

  private final Tenant tenant = newTenant();
  private final String root = "/public/" + tenant.slug();
  private final String upload = root + "/ventanilla/archivos?nombre=a.bin";
  private final String address = "198.51.100." + ADDRESSES.incrementAndGet();
  private final Client citizen = platform().anonymous().with("X-Forwarded-For", address);

  @Test
  void fullFilingFitsBesideStalledUploadsAndTwiceAsMuchDoesNot() throws Exception {
    var stalled = new ArrayList<Socket>();
    List<String> files;
    try {
      for (int n = 0; n < 13; n++) {
        stalled.add(begin(DECLARED));
        stalled.get(n).getOutputStream().write(LARGEST, 0, 20_000);
      }
      files = Crowd.of(10, n -> citizen.post(upload, LARGEST).expect(201).id());
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
    citizen.post(root + "/pqrs", Tenant.petitionOf("archivos", files)).expect(201);

    List<Integer> chunked = Crowd.of(10, n -> sendInChunks());
    assertThat(chunked).filteredOn(status -> status == 201).hasSizeLessThanOrEqualTo(2);
    assertThat(chunked).contains(429).isSubsetOf(201, 429);
  }

  @Test
  void fileThatCannotFitIsRefusedUnreadAndCanBeDeliveredLater() throws Exception {
    String ownKey = addressKey();
    use(ownKey, "1 hour");
    try (Socket unsent = begin(DECLARED)) {
      assertThat(statusOf(unsent)).isEqualTo(429);
    }
    use(ownKey, "2 hours");
    Reply reply = citizen.post(upload, new byte[] {1});
    Json refusal = reply.expectProblem(429, "cuota_de_archivos");
    assertThat(refusal.number("limite")).isEqualTo(300 * MIB);
    assertThat(refusal.text("detail")).contains("300 MB", "código de seguimiento", "radicado");
    assertThat(Integer.parseInt(reply.header("Retry-After"))).isBetween(1, 3601);
    String elsewhere = "/public/" + newTenant().slug() + "/ventanilla/archivos?nombre=a.bin";
    citizen.post(elsewhere, new byte[] {1}).expectProblem(429, "cuota_de_archivos");
    Json filed = citizen.post(root + "/pqrs", Tenant.petitionOf()).expect(201);

    use(ownKey, "0");
    use(entityKey(), "2 hours");
    assertThat(
            citizen
                .post(upload, new byte[] {1})
                .expectProblem(429, "cuota_de_archivos")
                .text("detail"))
        .contains("3.000 MB", "esta entidad");
    citizen.post(elsewhere, new byte[] {1}).expect(201);
    tenant.upload("oficio.txt", new byte[] {1});

    use(entityKey(), "0");
    List<String> late = List.of(citizen.post(upload, new byte[] {1}).expect(201).id());
    citizen
        .post(
            root + "/ventanilla/complementos",
            Map.of("codigo_seguimiento", filed.text("codigo_seguimiento"), "archivos", late))
        .expect(201);
  }

  @Test
  void uploadThatIsCutOffGivesItsBytesBack() throws Exception {
    String ownKey = addressKey();
    // Room for 35 MiB: a minute stands for 5.
    use(ownKey, "53 minutes");
    double before = wholeAt(ownKey);
    try (Socket line = begin(DECLARED)) {
      line.getOutputStream().write(LARGEST, 0, 24 * MIB);
      await().until(() -> wholeAt(ownKey) > before + 4);
    }
    await().until(() -> wholeAt(ownKey) < before + 0.01);
    citizen.post(upload, LARGEST).expect(201);
  }

  private Socket begin(String framing) throws IOException {
    var socket = new Socket(server().address().getHost(), server().address().getPort());
    socket.setSoTimeout((int) Patience.LIMIT.toMillis());
    String head =
        String.join(
            "\r\n",
            "POST /api/v1" + upload + " HTTP/1.1",
            "Host: localhost",
            "X-Forwarded-For: " + address,
            "Content-Type: application/octet-stream",
            framing,
            "\r\n");
    socket.getOutputStream().write(head.getBytes(US_ASCII));
    return socket;
  }

  private int sendInChunks() {
    try (Socket socket = begin("Transfer-Encoding: chunked")) {
      try {
        socket.getOutputStream().write("%x\r\n".formatted(LARGEST.length).getBytes(US_ASCII));
        socket.getOutputStream().write(LARGEST);
        socket.getOutputStream().write("\r\n0\r\n\r\n".getBytes(US_ASCII));
      } catch (IOException refusedHalfWay) {
        // The answer has come already, and is read below.
      }
      return statusOf(socket);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int statusOf(Socket socket) throws IOException {
    String line =
        new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
    return Integer.parseInt(line.substring(9, 12));
  }

  private String addressKey() throws Exception {
    return digest("uploads from " + address);
  }

  private String entityKey() throws Exception {
    return digest("uploads to " + tenant.id());
  }

  private static String digest(String text) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA256");
    byte[] key = Files.readAllBytes(server().data().resolve("keys/digest.key"));
    mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
    return HexFormat.of().formatHex(mac.doFinal(text.getBytes(US_ASCII)));
  }

  /** Stands for earlier uploads: a quota that needs an hour to be whole again is used up. */
  private static void use(String key, String interval) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      database.run(
          """
          INSERT INTO upload_quotas VALUES ('%s', now() + interval '%s')
          ON CONFLICT (key_digest) DO UPDATE SET whole_at = excluded.whole_at
          """,
          key, interval);
    }
  }

  /** In minutes since 1970, so that the passing of time does not lower it. */
  private static double wholeAt(String key) throws Exception {
    try (var database = Database.asSuperuser(server())) {
      return Double.parseDouble(
          database
              .texts(
                  "SELECT extract(epoch FROM whole_at) / 60 FROM upload_quotas WHERE key_digest = '%s'",
                  key)
              .get(0));
    }
  }
}
