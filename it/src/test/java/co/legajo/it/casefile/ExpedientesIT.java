package co.legajo.it.casefile;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.proposal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.io.ByteArrayInputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ExpedientesIT extends FeatureTest {
  private static final Map<String, String> REASON = Map.of("motivo", "Faltó un oficio");

  private static Tenant tenant;
  private static Client archivist;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    archivist = tenant.as(ARCHIVISTA);
  }

  @Test
  void closingFreezesTheExpedienteAndItsRadicados() {
    Json radicado = tenant.file();
    String path = "/expedientes/" + tenant.closed(Rule.KEEP, radicado).id();
    String ofRadicado = "/radicados/" + radicado.id();
    List<String> files = List.of(tenant.upload("a.pdf", Pdf.of("a")));

    assertThat(
            List.of(
                archivist.put(path + "/radicados/" + tenant.file().id(), null),
                archivist.delete(path + ofRadicado),
                archivist.patch(path, Map.of("nombre", "Otro")),
                archivist.post(path + "/cierre"),
                archivist.patch(ofRadicado, Map.of("asunto", "Otro")),
                tenant.as(RADICADOR).post(ofRadicado + "/anexos", Map.of("archivos", files)),
                tenant.as(ADMIN).post(ofRadicado + "/anulacion", REASON)))
        .allSatisfy(reply -> reply.expectProblem(409, "expediente_cerrado"));
  }

  @Test
  void radicadoInTwoExpedientesIsFrozenWhileEitherIsClosed() {
    Json radicado = tenant.file();
    tenant.link(tenant.open(Rule.KEEP), radicado);
    Json closed = tenant.closed(Rule.ELIMINATE, radicado);
    String path = "/radicados/" + radicado.id();
    archivist.patch(path, Map.of("asunto", "Otro")).expectProblem(409, "expediente_cerrado");

    archivist.post("/expedientes/" + closed.id() + "/reapertura", REASON).expect(200);

    assertThat(archivist.patch(path, Map.of("asunto", "Otro")).expect(200).text("asunto"))
        .isEqualTo("Otro");
  }

  @Test
  void linksAreListedBothWaysWithoutWhatIsHiddenOrTakenOut() {
    Json older = tenant.file();
    Json newer = tenant.file();
    Json removed = tenant.file();
    Json secret = tenant.file("nivel_acceso", "clasificada", "fundamento", "Datos personales");
    Json expediente = tenant.open(Rule.KEEP);
    List.of(newer, secret, removed, older).forEach(radicado -> tenant.link(expediente, radicado));
    String path = "/expedientes/" + expediente.id() + "/radicados";
    archivist.delete(path + "/" + removed.id()).expect(204);
    Client officer = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);

    Json first = officer.get(path + "?limit=1").expect(200);
    Json rest = officer.get(path + "?cursor=" + first.text("next_cursor")).expect(200);

    assertThat(first.each("items", "id")).containsExactly(newer.id());
    assertThat(rest.each("items", "asunto")).containsExactly(older.text("asunto"));
    assertThat(holding(archivist, secret)).containsExactly(expediente.id());
    assertThat(holding(officer, older)).containsExactly(expediente.id());
    assertThat(holding(officer, secret)).isEmpty();
    assertThat(holding(archivist, removed)).isEmpty();
  }

  private static List<String> holding(Client client, Json radicado) {
    return client.get("/expedientes?radicado_id=" + radicado.id()).expect(200).each("items", "id");
  }

  @Test
  void reopeningKeepsTheEarlierIndexAndRetentionRestartsAtTheNextClosing() throws Exception {
    Json first = tenant.closed(Rule.KEEP, tenant.filePdf("uno"));
    String path = "/expedientes/" + first.id();
    byte[] firstIndex = archivist.get(path + "/indice").expectFile();
    archivist.post(path + "/reapertura").expectInvalid("motivo");
    assertThat(archivist.post(path + "/reapertura", REASON).expect(200).has("retener_hasta"))
        .isFalse();
    LocalDate later = first.date("fecha_cierre").plusDays(40);
    tenant.clock().moveTo(later);

    Json second = tenant.close(first, tenant.filePdf("dos"));

    assertThat(second.date("retener_hasta")).isEqualTo(later.plusYears(2));
    assertThat(archivist.get(path).expect(200).number("versiones_indice")).isEqualTo(2);
    assertThat(archivist.get(path + "/indice?version=1").expectFile()).isEqualTo(firstIndex);
    assertThat(values(indexOf(second), "Orden_Documento_Expediente")).containsExactly("1", "2");
  }

  @Test
  void onlyAnArchivistNamesALaterStartOfRetention() {
    String path = "/expedientes/" + tenant.open(Rule.ELIMINATE).id() + "/cierre";
    LocalDate today = tenant.clock().today();
    Map<String, String> later = Map.of("fecha_inicio_retencion", today.plusDays(90).toString());
    tenant.as(FUNCIONARIO).post(path, later).expectForbidden();
    archivist
        .post(path, Map.of("fecha_inicio_retencion", today.minusDays(1).toString()))
        .expectInvalid("fecha_inicio_retencion");

    assertThat(archivist.post(path, later).expect(200).date("retener_hasta"))
        .isEqualTo(today.plusDays(90).plusYears(2));
  }

  @Test
  void indexListsEachDocumentInOrderWithItsHashAndPages() throws Exception {
    String name = "<acta> & \"año\".pdf";
    byte[] pdf = Pdf.of("1", "2", "3");
    Json radicado =
        tenant.file(
            "tipo_documental",
            "Acta",
            "archivos",
            List.of(tenant.upload(name, pdf), tenant.upload("nota.txt", "nota".getBytes(UTF_8))));
    String today = tenant.clock().today().toString();

    Element index = indexOf(tenant.closed(Rule.KEEP, radicado));

    assertThat(index.getTagName()).isEqualTo("TipoDocumentoFoliado");
    assertThat(values(index, "DocumentoIndizado")).hasSize(2);
    assertThat(values(index, "Id")).isEqualTo(radicado.each("anexos", "id"));
    assertThat(values(index, "Nombre_Documento")).containsExactly(name, "nota.txt");
    assertThat(values(index, "Tipologia_Documental")).containsExactly("Acta", "Acta");
    assertThat(values(index, "Fecha_Creacion_Documento")).containsExactly(today, today);
    assertThat(values(index, "Fecha_Incorporacion_Expediente")).containsExactly(today, today);
    assertThat(values(index, "Valor_Huella")).isEqualTo(radicado.each("anexos", "sha256"));
    assertThat(values(index, "Funcion_Resumen")).containsExactly("SHA-256", "SHA-256");
    assertThat(values(index, "Pagina_Inicio")).containsExactly("1", "4");
    assertThat(values(index, "Pagina_Fin")).containsExactly("3", "4");
    assertThat(values(index, "Formato")).containsExactly("application/pdf", "text/plain");
    assertThat(values(index, "Tamano")).containsExactly(String.valueOf(pdf.length), "4");
    assertThat(values(index, "Origen")).hasSize(2);
  }

  @Test
  void expedienteKeepsItsTrdVersionUntilItIsRebound() {
    Tenant tenant = newTenant();
    Client archivist = tenant.as(ARCHIVISTA);
    Json closed = tenant.closed(Rule.ELIMINATE);
    String path = "/expedientes/" + closed.id();
    String table =
        "codigo;serie;subserie;AG;AC;disposicion\n" + closed.text("codigo") + ";OTRA;Otra;5;15;CT";
    archivist.post("/trd?version=2&dependencia=100", table.getBytes(UTF_8)).expect(201);
    tenant.enact("2");
    assertThat(archivist.get(path).expect(200).text("disposicion")).isEqualTo("E");
    String rule = archivist.all("/trd/2/subseries").get(0).id();

    Json rebound =
        archivist
            .post(path + "/reasignacion", Json.fields(REASON, "subserie_id", rule))
            .expect(200);

    assertThat(rebound.date("retener_hasta")).isEqualTo(closed.date("fecha_cierre").plusYears(20));
    assertThat(tenant.audit("archive.expediente_reasignado"))
        .extracting(entry -> entry.text("objeto"))
        .containsExactly(closed.id());
  }

  @Test
  void eachHoldStandsUntilAnArchivistLiftsIt() {
    Json closed = tenant.closed(Rule.ELIMINATE);
    String holds = "/expedientes/" + closed.id() + "/holds/";
    Json first = tenant.hold(closed, "Tutela");
    Json second = tenant.hold(closed, "Auditoría");
    tenant.clock().movePast(closed.date("retener_hasta"));
    tenant.as(FUNCIONARIO).delete(holds + first.id()).expectForbidden();

    archivist.delete(holds + first.id()).expect(204);
    archivist
        .post("/eliminacion/lotes", proposal(closed))
        .expectProblem(422, "expediente_no_eliminable");

    archivist.delete(holds + second.id()).expect(204);
    archivist.post("/eliminacion/lotes", proposal(closed)).expect(201);
  }

  private static Element indexOf(Json expediente) throws Exception {
    byte[] xml = archivist.get("/expedientes/" + expediente.id() + "/indice").expectFile();
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(xml))
        .getDocumentElement();
  }

  private static List<String> values(Element index, String name) {
    NodeList nodes = index.getElementsByTagName(name);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent())
        .toList();
  }
}
