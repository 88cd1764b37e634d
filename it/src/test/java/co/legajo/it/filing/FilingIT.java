package co.legajo.it.filing;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.filing;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Multipart;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Tenant;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FilingIT extends FeatureTest {
  private static Tenant tenant;
  private static Client clerk;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    clerk = tenant.as(RADICADOR);
  }

  @Test
  void anexoComesBackByteForByteWhateverItsName() throws Exception {
    byte[] bytes = new byte[300_000];
    new Random(1).nextBytes(bytes);
    Json radicado =
        tenant.file("archivos", List.of(tenant.upload("../año \"1\"\r\nX: y.html", bytes)));

    Reply anexo = clerk.get(Tenant.firstAnexoOf(radicado));

    assertThat(anexo.expectFile()).isEqualTo(bytes);
    assertThat(anexo.header("Content-Disposition")).startsWith("attachment");
    assertThat(anexo.header("X")).isEmpty();
    assertThat(radicado.text("anexos/0/sha256"))
        .isEqualTo(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
  }

  @Test
  void uploadIsAttachedOnceAndOnlyByItsUploader() {
    Map<String, Object> request = filing("archivos", List.of(tenant.upload("a.pdf", Pdf.of("a"))));
    tenant
        .newUser(Tenant.OFFICE, "publica", RADICADOR)
        .post("/radicados", request)
        .expectInvalid("archivos");

    List<Integer> statuses = Crowd.of(4, n -> clerk.post("/radicados", request).status());

    assertThat(statuses).containsExactlyInAnyOrder(201, 422, 422, 422);
  }

  @Test
  void repeatedKeyGivesTheFirstResultAndTakesNoNumber() {
    Client once = clerk.withKey("clave-1");

    List<Json> replies = Crowd.of(8, n -> once.post("/radicados", filing()).expect(201));

    assertThat(replies).containsOnly(replies.get(0));
    once.post("/radicados", filing("asunto", "Otro"))
        .expectProblem(422, "idempotency_key_reutilizada");
    assertThat(tenant.file().number("consecutivo"))
        .isEqualTo(replies.get(0).number("consecutivo") + 1);
  }

  @Test
  void keyOfARefusedRequestCanBeUsedAgainAndIsTheCallersOwn() {
    clerk
        .withKey("clave-2")
        .post("/radicados", filing("dependencia", "999"))
        .expectInvalid("dependencia");
    Json mine = clerk.withKey("clave-2").post("/radicados", filing()).expect(201);

    Client other = tenant.newUser(Tenant.OFFICE, "publica", RADICADOR);

    assertThat(other.withKey("clave-2").post("/radicados", filing()).expect(201).id())
        .isNotEqualTo(mine.id());
  }

  @Test
  void annulmentNeedsAnAdminAndAReasonAndStaysInTheRegister() {
    Json radicado = tenant.file();
    String path = "/radicados/" + radicado.id();
    Map<String, String> reason = Map.of("motivo", "Duplicado");
    clerk.post(path + "/anulacion", reason).expectForbidden();
    tenant.as(ADMIN).post(path + "/anulacion", Map.of("motivo", " ")).expectInvalid("motivo");
    tenant.as(ADMIN).delete(path).expectProblem(405, "metodo_no_permitido");

    tenant.as(ADMIN).post(path + "/anulacion", reason).expect(200);

    Json listed = clerk.get("/radicados").expect(200).find("items", "id", radicado.id());
    assertThat(listed.text("estado")).isEqualTo("anulado");
    assertThat(verify(radicado).text("estado")).isEqualTo("anulado");
    clerk.patch(path, Map.of("asunto", "Otro")).expectProblem(409, "radicado_anulado");
    assertThat(tenant.file().number("consecutivo")).isEqualTo(radicado.number("consecutivo") + 1);
  }

  @Test
  void receiptAndLabelArePdfsThatKeepTextAsText() throws IOException {
    String subject = "<b>Niño</b> & ${uno}";
    Json radicado = tenant.filePdf("a", "asunto", subject);
    String path = "/radicados/" + radicado.id();

    assertThat(Pdf.textOf(clerk.get(path + "/recibo").expectFile()))
        .contains(radicado.text("numero"), radicado.text("codigo_verificacion"), subject);
    assertThat(Pdf.textOf(clerk.get(path + "/etiqueta").expectFile()))
        .contains(radicado.text("numero"));
  }

  @Test
  void qrCodeOfReceiptAndLabelLeadsToThePortal() throws Exception {
    Json radicado = tenant.file();
    String page = tenant.portal("verificar/" + radicado.text("codigo_verificacion"));

    for (String slip : List.of("/recibo", "/etiqueta")) {
      assertThat(Pdf.qrCodeOf(clerk.get("/radicados/" + radicado.id() + slip).expectFile()))
          .isEqualTo(server().address().resolve(page).toString());
    }
  }

  @Test
  void verificationShowsNumberDateStateAndHashesButNoPerson() {
    Json radicado = tenant.filePdf("a", "asunto", "Pensión", "remitente", Map.of("nombre", "Rosa"));

    Json shown = verify(radicado);

    assertThat(shown.text("numero")).isEqualTo(radicado.text("numero"));
    assertThat(shown.time("radicado_at")).isEqualTo(radicado.time("radicado_at"));
    assertThat(shown.each("anexos", "sha256")).isEqualTo(radicado.each("anexos", "sha256"));
    assertThat(shown.toString()).doesNotContain("Pensión", "Rosa", "oficio.pdf");
    tenant.visit("/verify/" + radicado.text("numero")).expectNotFound();
  }

  @Test
  void restrictionNeedsAGroundAndAReserveEndsWithinFifteenYears() {
    clerk.post("/radicados", filing("nivel_acceso", "clasificada")).expectInvalid("fundamento");
    LocalDate last = tenant.clock().today().plusYears(15);
    Map<String, Object> reserved = filing("nivel_acceso", "reservada", "fundamento", "Ley 1712");

    clerk
        .post("/radicados", Json.fields(reserved, "reserva_hasta", last.plusDays(1).toString()))
        .expectInvalid("reserva_hasta");
    assertThat(clerk.post("/radicados", reserved).expect(201).date("reserva_hasta"))
        .isEqualTo(last);
  }

  @Test
  void pageShowsEachRadicadoWithItsOwnAnexosInOrder() {
    Client counter = newTenant().as(RADICADOR);
    List<Json> newestFirst = new ArrayList<>();
    for (int filed = 0; filed < 60; filed++) {
      Multipart form = new Multipart().data(filing());
      for (int left = filed % 4; left > 0; left--) {
        form = form.file(filed + "-" + left + ".txt", "Texto".getBytes(UTF_8));
      }
      newestFirst.add(0, counter.post("/radicados/con-archivos", form).expect(201));
    }

    assertThat(counter.get("/radicados?limit=59").expect(200).list("items"))
        .isEqualTo(newestFirst.subList(0, 59));
  }

  @Test
  void searchIgnoresCaseAndAccentsAndHasNoWildcards() {
    Json radicado = tenant.file("asunto", "Reparación del acueducto");

    assertThat(clerk.all("/radicados?q=REPARACION"))
        .extracting(Json::id)
        .containsExactly(radicado.id());
    assertThat(clerk.all("/radicados?q=" + radicado.text("numero"))).hasSize(1);
    assertThat(clerk.all("/radicados?q=acue%25to")).isEmpty();
  }

  private static Json verify(Json radicado) {
    return tenant.visit("/verify/" + radicado.text("codigo_verificacion")).expect(200);
  }
}
