package co.legajo.it.filing;

import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.filing;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Disk;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Multipart;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilingWithFilesIT extends FeatureTest {
  private static final String ROUTE = "/radicados/con-archivos";
  private static final byte[] TEXT = "Texto".getBytes(UTF_8);
  private static final byte[] NOTHING = {};

  private static Tenant tenant;
  private static Client clerk;
  private static Disk disk;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    clerk = tenant.as(RADICADOR);
    disk = new Disk(server(), tenant);
  }

  @Test
  void formWithNoFileFilesARadicadoWithNoAnexo() {
    Json filed = file(new Multipart().data(filing("asunto", "Año nuevo")));

    assertThat(filed.text("asunto")).isEqualTo("Año nuevo");
    assertThat(filed.list("anexos")).isEmpty();
    assertThat(clerk.get("/radicados/" + filed.id()).expect(200)).isEqualTo(filed);
  }

  @Test
  void filesComeBackByteForByteInTheirOrderWhereverTheDataIs() throws Exception {
    byte[] large = random(300_000);
    byte[] likeABoundary = "\r\n--3f9a\r\n\r\n".getBytes(UTF_8);

    for (Multipart form :
        List.of(
            new Multipart().data(filing()).file("b", large).file("a", likeABoundary),
            new Multipart().file("b", large).data(filing()).file("a", likeABoundary),
            new Multipart().file("b", large).file("a", likeABoundary).data(filing()))) {
      Json filed = file(form);

      assertThat(filed.each("anexos", "nombre")).containsExactly("b", "a");
      assertThat(download(filed, 0)).isEqualTo(large);
      assertThat(download(filed, 1)).isEqualTo(likeABoundary);
      assertThat(filed.number("anexos/0/tamano")).isEqualTo(large.length);
      assertThat(filed.text("anexos/0/sha256"))
          .isEqualTo(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(large)));
    }
  }

  @Test
  void filesFollowTheUploadsThatTheDataNames() {
    List<String> uploads = List.of(tenant.upload("subido.txt", TEXT));

    Json filed = file(aFile().data(filing("archivos", uploads, "tipo_documental", "Oficio")));

    assertThat(filed.each("anexos", "nombre")).containsExactly("subido.txt", "a.txt");
    assertThat(filed.each("anexos", "tipo_documental")).containsOnly("Oficio");
  }

  @Test
  void longDataMayComeBeforeTheFilesAndAsAFileItself() {
    String description = "ñ".repeat(50_000);
    String json =
        """
        {"tipo": "entrada", "asunto": "Largo", "dependencia": "100", "descripcion": "%s"}"""
            .formatted(description);

    Json filed =
        file(
            new Multipart()
                .part("name=\"datos\"; filename=\"blob\"", json.getBytes(UTF_8))
                .file("a.txt", TEXT));

    assertThat(filed.text("descripcion")).isEqualTo(description);
    assertThat(filed.each("anexos", "nombre")).containsExactly("a.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Petición año 二〇.txt", "../../a.txt", "/a/b.txt", "C:\\Mis cosas\\a.txt", "5%; a"})
  void nameIsKeptAsItCameAndIsNoPath(String name) {
    List<String> before = disk.fileNames();

    Json filed = file(new Multipart().data(filing()).file(name, TEXT));

    assertThat(filed.text("anexos/0/nombre")).isEqualTo(name);
    assertThat(download(filed, 0)).isEqualTo(TEXT);
    assertThat(storedSince(before)).containsExactly(filed.text("anexos/0/id"));
  }

  @Test
  void nameMayBePercentEncoded() {
    Multipart form = new Multipart().part("name=archivo; filename*=UTF-8''a%C3%B1o.txt", TEXT);

    assertThat(file(form.data(filing())).text("anexos/0/nombre")).isEqualTo("año.txt");
  }

  @Test
  void browsersFileInputWithNothingChosenIsPassedOver() {
    Json filed =
        file(
            new Multipart().file("", NOTHING).data(filing()).file("a.txt", TEXT).file("", NOTHING));

    assertThat(filed.each("anexos", "nombre")).containsExactly("a.txt");
  }

  @Test
  void fileIsFoundByItsTextAndGetsItsSecondCopy() {
    Json filed =
        file(new Multipart().data(filing()).file("a.pdf", Pdf.of("Poda de los guayacanes")));

    assertThat(filed.text("anexos/0/formato")).isEqualTo("application/pdf");
    Platform.awaitJson(
        clerk,
        "/radicados?q=guayacanes",
        found -> found.each("items", "id").equals(List.of(filed.id())));
    Path copy = disk.secondCopy(filed.text("anexos/0/id"));
    await().untilAsserted(() -> assertThat(copy).exists());
  }

  @Test
  void repeatedKeyGivesTheFirstRadicadoAndKeepsOnlyItsFiles() {
    Client once = clerk.withKey("clave-1");
    List<String> before = disk.fileNames();

    List<Json> replies = Crowd.of(4, n -> once.post(ROUTE, aFile().data(filing())).expect(201));
    Json reordered =
        once.post(ROUTE, new Multipart().data(filing()).file("a.txt", TEXT)).expect(201);

    assertThat(replies).containsOnly(reordered);
    assertThat(storedSince(before)).containsExactly(reordered.text("anexos/0/id"));
    assertThat(download(reordered, 0)).isEqualTo(TEXT);
    assertThat(tenant.file().number("consecutivo")).isEqualTo(reordered.number("consecutivo") + 1);
  }

  @Test
  void keyIsRefusedWithOtherDataOrOtherFiles() {
    Client once = clerk.withKey("clave-2");
    once.post(ROUTE, aFile().data(filing())).expect(201);

    for (Multipart other :
        List.of(
            aFile().data(filing("asunto", "Otro")),
            new Multipart().file("b.txt", TEXT).data(filing()),
            new Multipart().file("a.txt", random(5)).data(filing()),
            new Multipart().data(filing()))) {
      leavingNothing(() -> once.post(ROUTE, other))
          .expectProblem(422, "idempotency_key_reutilizada");
    }
  }

  @Test
  void faultyDataIsRefusedAsInAPlainFiling() {
    refused(aFile().data("{")).expectProblem(400, "json_invalido");
    refused(aFile().data(filing("asunto", " "))).expectInvalid("asunto");
    refused(aFile().data(filing("nivel", "reservada"))).expectInvalid("nivel");
    refused(aFile().data(filing("dependencia", "999"))).expectInvalid("dependencia");
    refused(aFile().data(filing("asunto", "a".repeat(1 << 20))))
        .expectProblem(413, "cuerpo_demasiado_grande");
  }

  @Test
  void refusalLeavesTheUploadsThatTheDataNames() {
    List<String> uploads = List.of(tenant.upload("subido.txt", TEXT));

    refused(aFile().data(filing("archivos", uploads, "dependencia", "999")))
        .expectInvalid("dependencia");

    assertThat(download(tenant.file("archivos", uploads), 0)).isEqualTo(TEXT);
  }

  @Test
  void formNeedsOneDataPartAndAdmitsNoUnknownPart() {
    refused(aFile()).expectInvalid("datos");
    refused(new Multipart()).expectInvalid("datos");
    refused(aFile().data(filing()).data(filing())).expectInvalid("datos");
    for (Multipart form :
        List.of(
            aFile().part("name=\"archivos\"; filename=\"b.txt\"", TEXT),
            aFile().part("filename=\"b.txt\"", TEXT),
            aFile().raw("Content-Type: text/plain", TEXT))) {
      assertThat(refused(form.data(filing())).expectInvalid("cuerpo").text("detail"))
          .contains("«datos»", "«archivo»");
    }
  }

  @Test
  void fileNeedsBytesAndAName() {
    assertThat(refusedFile("filename=\"b.txt\"", NOTHING).expectInvalid("archivo").text("detail"))
        .contains("«b.txt» está vacío");
    for (String unnamed : List.of("filename=\"\"", "filename=\" \"", "size=5")) {
      assertThat(refusedFile(unnamed, TEXT).expectInvalid("archivo").text("detail"))
          .contains("filename");
    }
    refusedFile("filename=\"" + "ñ".repeat(256) + "\"", TEXT).expectInvalid("nombre");
    refusedFile("filename*=UTF-8''a%00b", TEXT).expectInvalid("nombre");
  }

  @ParameterizedTest
  @ValueSource(strings = {"filename*=UTF-8''a%", "filename*=UTF-8''%ñ%zz", "filename*=nada''a%20"})
  void badlyEncodedNameIsNoFailureOfTheServer(String name) {
    Reply reply = clerk.post(ROUTE, aFile().data(filing()).part("name=archivo; " + name, TEXT));

    assertThat(reply.status()).as("%s", reply).isIn(201, 400, 422);
  }

  @Test
  void filesNestedInOnePartAreRefused() {
    String headers =
        "Content-Disposition: form-data; name=archivo\r\nContent-Type: multipart/mixed; boundary=b";
    byte[] nested = "--b\r\nContent-Type: text/plain\r\n\r\nTexto\r\n--b--".getBytes(UTF_8);

    refused(aFile().data(filing()).raw(headers, nested)).expectInvalid("archivo");
  }

  @Test
  void fileBeyondTheFiveHundredthIsRefused() {
    Multipart form = new Multipart().data(filing());
    IntStream.rangeClosed(1, 501).forEach(n -> form.file(n + ".txt", TEXT));

    assertThat(refused(form).expectInvalid("archivo").text("detail")).contains("500");
  }

  @Test
  void formThatStopsShortIsRefusedWhereverItStops() {
    byte[] whole = aFile().data(filing()).file("b.bin", random(100_000)).bytes();
    int inData = new String(whole, UTF_8).indexOf("\"asunto\"");
    int inHeaders = new String(whole, UTF_8).indexOf("b.bin");
    Client sender = clerk.with("Content-Type", Multipart.TYPE);

    for (int length : List.of(inData, inHeaders, 50_000, whole.length - 10, whole.length - 4)) {
      leavingNothing(() -> sender.post(ROUTE, Arrays.copyOf(whole, length)))
          .expectProblem(400, "cuerpo_incompleto");
    }
  }

  /** Had its file been read, the form would be refused as incomplete. */
  @Test
  void wrongDataThatComeFirstAreRefusedBeforeTheFilesAreRead() {
    byte[] whole = new Multipart().data(filing("asunto", "")).file("b.bin", random(9_000)).bytes();

    clerk
        .with("Content-Type", Multipart.TYPE)
        .post(ROUTE, Arrays.copyOf(whole, 8_000))
        .expectInvalid("asunto");
  }

  @Test
  void boundaryThatIsFollowedByRubbishDoesNotEndTheForm() {
    String whole = new String(new Multipart().data(filing()).file("a.txt", TEXT).bytes(), UTF_8);
    byte[] spoilt = whole.replaceFirst("(?=\r\n.*a\\.txt)", "xx").getBytes(UTF_8);

    leavingNothing(() -> clerk.with("Content-Type", Multipart.TYPE).post(ROUTE, spoilt))
        .expectProblem(400, "cuerpo_incompleto");
  }

  @Test
  void clientThatHangsUpLeavesNoFile() throws IOException {
    byte[] whole = aFile().data(filing()).file("b.bin", random(400_000)).bytes();
    List<String> before = disk.fileNames();
    URI address = server().address();

    try (var socket = new Socket(address.getHost(), address.getPort())) {
      String head =
          "POST /api/v1%s HTTP/1.1\r\nHost: %s\r\nAuthorization: %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n"
              .formatted(
                  ROUTE,
                  address.getAuthority(),
                  clerk.headers().get("Authorization"),
                  Multipart.TYPE,
                  whole.length);
      socket.getOutputStream().write(head.getBytes(UTF_8));
      socket.getOutputStream().write(whole, 0, 200_000);
      await().ignoreExceptions().until(() -> storedSince(before).size() == 2);
    }

    await().ignoreExceptions().until(() -> storedSince(before), List::isEmpty);
  }

  @Test
  void bodyThatIsNoFormIsRefused() {
    byte[] form = aFile().data(filing()).bytes();

    leavingNothing(() -> clerk.post(ROUTE, filing())).expectProblem(415, "formato_no_admitido");
    leavingNothing(() -> clerk.post(ROUTE, form)).expectProblem(415, "formato_no_admitido");
    leavingNothing(() -> clerk.post(ROUTE)).expectProblem(415, "formato_no_admitido");
    leavingNothing(() -> clerk.with("Content-Type", "multipart/form-data").post(ROUTE, form))
        .expectProblem(400, "cuerpo_incompleto");
  }

  @Test
  void onlyARadicadorOfAnActiveEntityFiles() {
    Multipart form = aFile().data(filing());
    leavingNothing(() -> tenant.as(FUNCIONARIO).post(ROUTE, form)).expectForbidden();

    leavingNothing(
            () -> {
              platform().suspend(tenant);
              try {
                return clerk.post(ROUTE, form);
              } finally {
                platform().reactivate(tenant);
              }
            })
        .expectProblem(403, "tenant_inactivo");
  }

  private static Multipart aFile() {
    return new Multipart().file("a.txt", TEXT);
  }

  private static Json file(Multipart form) {
    return clerk.post(ROUTE, form).expect(201);
  }

  private static byte[] download(Json radicado, int place) {
    String anexo = radicado.text("anexos/" + place + "/id");
    return clerk.get("/radicados/" + radicado.id() + "/anexos/" + anexo).expectFile();
  }

  private static Reply refusedFile(String parameters, byte[] bytes) {
    return refused(aFile().data(filing()).part("name=\"archivo\"; " + parameters, bytes));
  }

  private static Reply refused(Multipart form) {
    return leavingNothing(() -> clerk.post(ROUTE, form));
  }

  /** The request must take no number and leave no file. */
  private static Reply leavingNothing(Supplier<Reply> request) {
    int last = tenant.file().number("consecutivo");
    List<String> before = disk.fileNames();

    Reply reply = request.get();

    assertThat(storedSince(before)).as("files after %s", reply).isEmpty();
    assertThat(tenant.file().number("consecutivo")).as("after %s", reply).isEqualTo(last + 1);
    return reply;
  }

  private static List<String> storedSince(List<String> before) {
    return disk.fileNames().stream().filter(name -> !before.contains(name)).toList();
  }

  private static byte[] random(int length) {
    byte[] bytes = new byte[length];
    new Random(1).nextBytes(bytes);
    return bytes;
  }
}
