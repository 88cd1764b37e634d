package co.legajo.it.documents;

import static co.legajo.it.client.Documentos.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocumentsIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client officer = tenant.as(Role.FUNCIONARIO);
  private final Documentos documents = new Documentos(tenant, officer);
  private final Json file = tenant.open(Rule.KEEP);
  private final String path = "/expedientes/" + file.id();

  @Test
  void documentTakesNoNumberAndIsNoRadicado() {
    int before = tenant.file().number("consecutivo");
    byte[] pdf = Pdf.of("uno", "dos");
    Map<String, Object> request = Documentos.request("archivo", documents.upload("c.pdf", pdf));

    Json added = officer.withKey("k").post(Documentos.in(file), request).expect(201);

    assertThat(officer.withKey("k").post(Documentos.in(file), request).expect(201))
        .isEqualTo(added);
    assertThat(officer.get(pathOf(added)).expect(200)).isEqualTo(added);
    assertThat(added.text("origen")).isEqualTo("electronico");
    assertThat(added.number("versiones/0/paginas")).isEqualTo(2);
    assertThat(officer.get(pathOf(added) + "/archivo").expectFile()).isEqualTo(pdf);
    Json after = tenant.file();
    assertThat(after.number("consecutivo")).isEqualTo(before + 1);
    LocalDate today = tenant.clock().today();
    assertThat(officer.all("/radicados")).hasSize(2);
    assertThat(
            tenant.as(Role.RADICADOR).all("/informes/radicados?desde=" + today + "&hasta=" + today))
        .hasSize(2);
    assertThat(officer.all(path + "/radicados")).isEmpty();
    assertThat(officer.get(path).expect(200).list("radicados")).isEmpty();
    officer.get("/radicados/" + added.id()).expectNotFound();
    officer.get(pathOf(after)).expectNotFound();
    officer.delete(path + "/radicados/" + added.id()).expectNotFound();
    officer
        .put("/expedientes/" + tenant.open(Rule.KEEP).id() + "/radicados/" + added.id(), null)
        .expectNotFound();
  }

  @Test
  void listHasDocumentsAndRadicadosByDateAndWithinADayAsTheyCameIn() {
    String today = tenant.clock().today().toString();
    documents.add(file, "primero de hoy", "fecha_documento", today);
    tenant.link(file, tenant.file("asunto", "radicado"));
    documents.add(file, "último de hoy", "fecha_documento", today);
    Json late = documents.add(file, "de 2021", "fecha_documento", "2021-01-01");
    documents.add(file, "de 1850", "fecha_documento", "1850-01-01");

    List<String> paged = new ArrayList<>();
    for (String cursor = ""; cursor != null; ) {
      Json page = officer.get(Documentos.in(file) + "?limit=2&cursor=" + cursor).expect(200);
      paged.addAll(page.each("items", "nombre"));
      cursor = page.has("next_cursor") ? page.text("next_cursor") : null;
    }
    assertThat(paged)
        .containsExactly("de 1850", "de 2021", "primero de hoy", "radicado", "último de hoy");
    assertThat(officer.get(Documentos.in(file) + "?q=ULTIMO").expect(200).each("items", "nombre"))
        .containsExactly("último de hoy");

    officer.patch(pathOf(late), Map.of("fecha_documento", "1849-12-31")).expect(200);
    assertThat(documents.listed(file)).startsWith("de 2021", "de 1850");
  }

  @Test
  void mistakesInOneRowFileNothingAndLoseNoUpload() {
    String first = documents.upload("a");
    String second = documents.upload("b");
    String tomorrow = tenant.clock().today().plusDays(1).toString();
    String many = Documentos.in(file) + "/varios";

    officer
        .post(
            many,
            Map.of(
                "documentos",
                List.of(
                    Documentos.request("archivo", first),
                    Documentos.request("archivo", second, "fecha_documento", tomorrow),
                    Documentos.request(),
                    Documentos.request("archivo", first),
                    Documentos.request("archivo", tenant.upload("ajeno.txt", new byte[1])),
                    Documentos.request("origen", "papel", "nivel_acceso", "reservada"))))
        .expectInvalid(
            "documentos[1].fecha_documento",
            "documentos[2].archivo",
            "documentos[3].archivo",
            "documentos[4].archivo",
            "documentos[5].fundamento");

    assertThat(documents.listed(file)).isEmpty();
    List<?> sound =
        List.of(
            Documentos.request("archivo", second, "nombre", "b"),
            Documentos.request("archivo", first, "nombre", "a"));
    officer.post(many, Map.of("documentos", sound)).expect(201);
    assertThat(documents.listed(file)).containsExactly("b", "a");
  }

  @Test
  void newVersionKeepsTheOldOneAndAnExclusionKeepsTheDocument() {
    Json added = documents.add(file, "borrador");

    Json replaced = documents.addVersion(added, "firmado");

    assertThat(replaced.each("versiones", "archivo/nombre"))
        .containsExactly("borrador.txt", "firmado.txt");
    assertThat(officer.get(pathOf(added) + "/archivo").text()).isEqualTo("firmado");
    assertThat(officer.get(pathOf(added) + "/archivo?version=1").text()).isEqualTo("borrador");
    officer.get(pathOf(added) + "/archivo?version=3").expectNotFound();
    Map<String, String> same = Map.of("archivo", documents.upload("firmado"));
    officer.post(pathOf(added) + "/versiones", same).expectInvalid("archivo");

    Json hold = tenant.hold(file, "Litigio");
    documents.exclude(added, "Ajeno").expectProblem(409, "hold_vigente");
    tenant.as(Role.ARCHIVISTA).delete(path + "/holds/" + hold.id()).expect(204);
    documents.exclude(added, " ").expectInvalid("motivo");
    assertThat(documents.exclude(added, "Ajeno").expect(200).text("motivo_exclusion"))
        .isEqualTo("Ajeno");

    assertThat(officer.all(Documentos.in(file)).get(0).text("anulado")).isEqualTo("true");
    officer.post(pathOf(added) + "/versiones", same).expectProblem(409, "documento_excluido");
    officer.patch(pathOf(added), Map.of("nombre", "Otro")).expectProblem(409, "documento_excluido");
    assertThat(officer.all(pathOf(added) + "/historial"))
        .extracting(entry -> entry.text("accion"))
        .containsExactly(
            "archive.documento_incorporado",
            "archive.documento_versionado",
            "archive.documento_excluido");
    tenant.close(file);
    assertThat(officer.get(path + "/indice").text()).doesNotContain("<Documento");
  }

  @Test
  void closingFreezesAllButTheLevel() {
    Json added = documents.add(file, "acta");
    tenant.close(file);

    for (Reply refused :
        List.of(
            documents.send(file, "origen", "papel"),
            documents.exclude(added, "Tarde"),
            documents.fill(file, Map.of()),
            officer.patch(pathOf(added), Map.of("nombre", "Otro")),
            officer.post(
                pathOf(added) + "/versiones", Map.of("archivo", documents.upload("otra"))))) {
      refused.expectProblem(409, "expediente_cerrado");
    }
    Map<String, String> level = Map.of("nivel_acceso", "clasificada", "fundamento", "Ley 1712");
    assertThat(officer.patch(pathOf(added), level).expect(200).text("nivel_acceso"))
        .isEqualTo("clasificada");
  }

  @Test
  void earlierDateCannotLeaveAReserveOfMoreThanFifteenYears() {
    LocalDate today = tenant.clock().today();
    Json reserved =
        documents.add(
            file,
            "acta",
            "fecha_documento",
            today.toString(),
            "nivel_acceso",
            "reservada",
            "fundamento",
            "Ley");
    Map<String, String> earlier = Map.of("fecha_documento", today.minusYears(10).toString());

    officer.patch(pathOf(reserved), earlier).expectInvalid("fecha_documento");

    officer
        .patch(
            pathOf(reserved),
            Json.fields(earlier, "reserva_hasta", today.plusYears(4).toString(), "motivo", "Fecha"))
        .expect(200);
  }

  @Test
  void downloadThatIsRefusedIsNotAudited() {
    officer.get(path + "/descarga?formato=pdf").expectProblem(409, "expediente_sin_folios");
    officer.get(path + "/descarga").expectFile();

    assertThat(tenant.audit("archive.expediente_descargado"))
        .extracting(entry -> entry.text("payload/formato"))
        .containsExactly("zip");
  }

  @Test
  void paperMakesAnElectronicExpedienteHybridAndKeepsItSo() {
    Json plans = documents.send(file, "origen", "papel", "folios", 12).expect(201);

    assertThat(officer.get(path).expect(200).text("soporte")).isEqualTo("hibrido");
    officer.get(pathOf(plans) + "/archivo").expectNotFound();
    officer
        .patch(path, Map.of("soporte", "electronico"))
        .expectProblem(409, "expediente_con_papel");
    officer.patch(pathOf(plans), Map.of("origen", "digitalizado")).expectInvalid("origen");
    documents.addVersion(plans, "escaneado");
    officer.patch(pathOf(plans), Map.of("origen", "digitalizado")).expect(200);
    officer.patch(path, Map.of("soporte", "electronico")).expect(200);
  }

  @Test
  void subseriesGivesTheTypesAndFieldsAndTheClosingRecordsWhatWasMissing() {
    documents.forContracts(tenant.subserie(Rule.KEEP));
    documents
        .send(file, "origen", "papel", "tipo_documental", "Factura")
        .expectInvalid("tipo_documental");
    documents
        .send(file, "origen", "papel", "tipo_documental", "Póliza")
        .expectInvalid("campos.aseguradora");
    documents.send(file, "origen", "papel", "campos", Map.of("nit", "1")).expectInvalid("campos");
    documents
        .fill(file, Map.of("nit", "800197268-5", "valor", "mucho"))
        .expectInvalid("campos.nit", "campos.valor");

    Json policy =
        documents.add(
            file,
            "p",
            "tipo_documental",
            " poliza",
            "campos",
            Map.of("aseguradora", "Seguros Ficticios", "vence", "1/2/2030"));
    Json checklist =
        documents.fill(file, Map.of("nit", "800.197.268", "valor", 1500000)).expect(200);

    assertThat(policy.text("tipo_documental")).isEqualTo("Póliza");
    assertThat(policy.each("campos", "valor")).containsExactly("Seguros Ficticios", "2030-02-01");
    assertThat(checklist.texts("tipos_faltantes")).containsExactly("Contrato");
    assertThat(checklist.texts("campos_faltantes")).containsExactly("Contratista");
    for (String typed : List.of("800197268", "800.197.268-4", "1.500.000")) {
      assertThat(officer.get("/expedientes?q=" + typed).expect(200).each("items/0/campos", "valor"))
          .containsExactly("800197268-4", "1500000");
    }

    Json radicado = tenant.file();
    tenant.link(file, radicado);
    officer
        .put(path + "/chequeo/radicados/" + radicado.id(), Map.of("tipo_documental", "CONTRATO"))
        .expect(204);
    documents.exclude(policy, "Vencida").expect(200);
    assertThat(officer.get(path + "/chequeo").expect(200).texts("tipos_faltantes"))
        .containsExactly("Póliza");

    tenant.close(file);
    assertThat(officer.all(path + "/historial"))
        .filteredOn(entry -> entry.text("accion").equals("archive.expediente_cerrado"))
        .extracting(entry -> entry.text("cambios/0/despues"))
        .containsExactly("Póliza; Contratista");
  }
}
