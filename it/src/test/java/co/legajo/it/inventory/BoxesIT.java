package co.legajo.it.inventory;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.inventory.Paperwork.ids;
import static co.legajo.it.inventory.Paperwork.pathOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Xlsx;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoxesIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Paperwork work = new Paperwork(tenant);
  private final Client archivist = tenant.as(ARCHIVISTA);
  private final Client officer = tenant.as(FUNCIONARIO);

  @Test
  void aBoxIsFilledMovedWholeAndFoundByItsShelf() {
    Json room = place(null, "Depósito central");
    Json shelf = place(room, "Estante 2");
    Json other = place(place(null, "Bodega"), "Estante 2");
    Json box = box(Tenant.OFFICE, "7");
    Json first = work.paper(Rule.KEEP, "ubicacion", "Sobre la mesa");
    Json second = tenant.close(work.paper(Rule.KEEP));

    assertThat(put(officer, box, first, second).expect(200).number("carpetas")).isEqualTo(2);
    assertThat(whereIs(first)).isEqualTo("7/1/Sobre la mesa");
    move(officer, shelf, box).expect(204);

    assertThat(whereIs(first)).isEqualTo("7/1/Depósito central, Estante 2");
    assertThat(whereIs(second)).isEqualTo("7/2/Depósito central, Estante 2");
    assertThat(archivist.get(pathOf(first) + "/historial").text()).contains("Sobre la mesa");
    for (String filter :
        List.of("caja_id=" + box.id(), "ubicacion_id=" + room.id(), "caja=Caja+07")) {
      assertThat(officer.all("/expedientes?" + filter))
          .as(filter)
          .extracting(Json::id)
          .isEqualTo(ids(second, first));
    }
    move(archivist, other, box).expect(204);
    assertThat(archivist.all("/cajas?ubicacion_id=" + room.id())).isEmpty();
    assertThat(archivist.all("/cajas?ubicacion_id=" + other.id()))
        .extracting(Json::id)
        .isEqualTo(ids(box));
    officer.patch("/cajas/" + box.id(), Map.of("numero", "H-7")).expect(200);
    archivist.patch("/ubicaciones/" + other.id(), Map.of("nombre", "Estante 3")).expect(200);
    assertThat(whereIs(second)).isEqualTo("H-7/2/Bodega, Estante 3");

    archivist.delete("/ubicaciones/" + other.id()).expectProblem(409, "ubicacion_en_uso");
    officer.delete("/cajas/" + box.id()).expectProblem(409, "caja_en_uso");
    officer
        .post("/cajas/" + box.id() + "/carpetas/retiro", Map.of("expedientes", ids(first, second)))
        .expect(204);
    assertThat(whereIs(first)).isEqualTo("//");
    officer.delete("/cajas/" + box.id()).expect(204);
    archivist.delete("/ubicaciones/" + other.id()).expect(204);
    assertThat(tenant.audit("archive.caja_trasladada"))
        .hasSize(2)
        .first()
        .asString()
        .contains("H-7", "Estante 3");
  }

  @Test
  void eachOfficeNumbersItsOwnBoxesAndTheyAreListedAsPeopleCount() {
    Stream.of("10", "2", "H-10", "h2", "1").forEach(number -> box(Tenant.OFFICE, number));
    Json foreign = box(Tenant.OTHER_OFFICE, "Caja 1");

    for (String same : List.of("01", "CAJA No. 1", "caja n.º 2", "H-2")) {
      newBox(archivist, Tenant.OFFICE, same).expectProblem(409, "caja_existente");
    }
    newBox(archivist, Tenant.OFFICE, "Caja -").expectInvalid("numero");
    newBox(officer, Tenant.OTHER_OFFICE, "5").expectForbidden();
    assertThat(Crowd.of(4, n -> newBox(officer, Tenant.OFFICE, "3").status()))
        .containsExactlyInAnyOrder(201, 409, 409, 409);
    Json page = officer.get("/cajas?limit=4").expect(200);
    assertThat(page.each("items", "numero")).containsExactly("1", "2", "3", "10");
    assertThat(
            officer
                .get("/cajas?cursor=" + page.text("next_cursor"))
                .expect(200)
                .each("items", "numero"))
        .containsExactly("h2", "H-10");
    officer.get("/cajas?cursor=AA").expectInvalid("cursor");
    assertThat(archivist.get("/cajas?q=1").expect(200).each("items", "numero"))
        .containsExactly("1", "Caja 1");
    officer.get("/cajas/" + foreign.id()).expectNotFound();
    put(archivist, foreign, work.paper(Rule.KEEP)).expectInvalid("expedientes");
    put(archivist, foreign, tenant.open(Rule.OF_OTHER_OFFICE))
        .expectProblem(409, "expediente_sin_papel");
  }

  @Test
  void theReleasedFieldsNameABoxOrStayAsText() {
    Json box = box(Tenant.OFFICE, "7");
    move(archivist, place(null, "Sótano"), box).expect(204);
    Json file = work.paper(Rule.KEEP, "caja", "caja 07", "carpeta", "4");

    assertThat(file.text("caja_id")).isEqualTo(box.id());
    assertThat(edit(file, "nombre", "Otro", "ubicacion", "Sótano"))
        .isEqualTo("7/4/Sótano in a box");
    assertThat(edit(file, "caja", "99")).isEqualTo("99/4/");
    assertThat(edit(file, "caja", "7")).isEqualTo("7/4/Sótano in a box");
    assertThat(edit(file, "ubicacion", "Despacho")).isEqualTo("7/4/Despacho");
    put(officer, box, file).expect(200);
    assertThat(edit(file, "soporte", "electronico")).isEqualTo("//");
    assertThat(edit(work.paper(Rule.KEEP, "ubicacion", "Estante 3"), "caja", "7"))
        .endsWith("/Sótano in a box");
    assertThat(work.paper(Rule.OF_OTHER_OFFICE, "caja", "7").has("caja_id")).isFalse();

    Json old = tenant.close(work.paper(Rule.KEEP, "caja", "7"));
    work.toCentral(old);
    assertThat(work.paper(Rule.KEEP, "caja", "7").has("caja_id"))
        .as("a box of the central archive")
        .isFalse();
    move(officer, place(null, "Oficina"), box).expectForbidden();
  }

  @Test
  void freeTextIsKeptAndConvertedOnRequest() {
    byte[] fuid =
        """
        Subserie;Unidad documental;Fecha final;Caja;Carpeta;Signatura topográfica
        KEEP;Uno;2001-01-01;1;1;Estante 3
        KEEP;Dos;2001-01-01;Caja 01;2;estante 3
        OF_OTHER_OFFICE;Tres;2001-01-01;1;1;
        """
            .getBytes(UTF_8);
    archivist.post("/fuid?fase=central", fuid).expect(201);
    Json recent = work.paper(Rule.KEEP, "caja", "1");
    List<Json> written = archivist.all("/cajas/anotadas");
    assertThat(written)
        .extracting(
            one -> one.text("dependencia") + " " + one.text("fase") + " " + one.text("carpetas"))
        .containsExactly("100 central 2", "100 gestion 1", "200 central 1");

    assertThat(archivist.all("/cajas/anotadas?dependencia=200")).hasSize(1);
    String cursor = archivist.get("/cajas/anotadas?limit=2").expect(200).text("next_cursor");
    assertThat(archivist.get("/cajas/anotadas?cursor=" + cursor).expect(200).each("items", "id"))
        .containsExactly(written.get(2).id());

    convert(written.stream().map(one -> Map.of("id", one.id())).toList(), null)
        .expectProblem(409, "caja_existente");
    assertThat(archivist.all("/cajas")).isEmpty();
    Json made =
        convert(List.of(Map.of("id", written.get(0).id()), Map.of("id", written.get(2).id())), null)
            .expect(200);
    convert(List.of(Map.of("id", recent.id(), "numero", "1-B")), place(null, "Oficina"))
        .expect(200);

    assertThat(made.each("items", "carpetas")).containsExactly("2", "1");
    assertThat(archivist.all("/expedientes?caja_id=" + made.text("items/0/id")))
        .extracting(this::whereIs)
        .containsExactly("1/2/estante 3", "1/1/Estante 3");
    assertThat(whereIs(recent)).isEqualTo("1-B//Oficina");
    assertThat(archivist.all("/cajas/anotadas")).isEmpty();
    archivist.post("/fuid?fase=central", fuid).expectProblem(409, "fuid_ya_importado");
  }

  @Test
  void listsCountsAndLabelsObeyTheAccessRule() throws Exception {
    Canary secret = Canary.fresh();
    Json box = box(Tenant.OFFICE, "7");
    Json open = work.paper(Rule.KEEP, "nombre", "Actas del concejo");
    Json classified = work.classified(Rule.SELECT, secret.word());
    Json listed = work.paper(Rule.ELIMINATE, "nombre", secret.word());
    Json withSecret = work.paper(Rule.KEEP, "nombre", secret.word());
    tenant.link(withSecret, tenant.file("nivel_acceso", "clasificada", "fundamento", "Ley 1712"));
    work.nameReaders(listed, officer);
    put(archivist, box, open, classified, listed, withSecret).expect(200);
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", FUNCIONARIO);
    String path = "/cajas/" + box.id();

    assertThat(uncleared.get(path).expect(200).number("carpetas")).isEqualTo(2);
    assertThat(archivist.get(path).expect(200).number("carpetas")).isEqualTo(4);
    assertThat(Pdf.textOf(uncleared.get("/rotulos/cajas?id=" + box.id()).expectFile()))
        .contains("Oficina 100", "Carpetas: 2", "KEEP")
        .doesNotContain("SELECT", "ELIMINATE");
    uncleared.get("/rotulos/carpetas?id=" + classified.id()).expectNotFound();
    byte[] labels = officer.get("/rotulos/carpetas?caja_id=" + box.id()).expectFile();
    assertThat(Pdf.textOf(labels))
        .contains("Actas del concejo", classified.text("numero"), listed.text("numero"));
    assertThat(secret.isIn(labels)).isFalse();
    assertThat(Pdf.qrCodeOf(officer.get("/rotulos/cajas?id=" + box.id()).expectFile()))
        .endsWith("/#" + path);
    assertThat(Pdf.qrCodeOf(officer.get("/rotulos/carpetas?id=" + open.id()).expectFile()))
        .endsWith("/#" + pathOf(open));

    move(uncleared, place(null, "Sótano"), box).expect(204);
    assertThat(whereIs(classified)).isEqualTo("7/2/Sótano");
  }

  @Test
  void inventoriesFollowTheBoxUntilTheyAreSettledAndADestroyedFileLeavesIt() throws Exception {
    Canary word = Canary.fresh();
    Json file = tenant.close(work.paper(Rule.ELIMINATE, "caja", "vieja", "ubicacion", word.word()));
    String transfer = work.send(officer, file);
    Json box = box(Tenant.OFFICE, "T-1");
    put(archivist, box, file).expect(200);
    move(archivist, place(null, "Sótano"), box).expect(204);
    archivist.post(transfer + pathOf(file) + "/recepcion").expect(200);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(file)));
    archivist.patch("/cajas/" + box.id(), Map.of("numero", "C-900")).expect(200);

    assertThat(Xlsx.cells(archivist.get("/fuid").expectFile())).contains("C-900");
    assertThat(tenant.visit("/eliminacion/" + lote.id()).text())
        .contains("T-1")
        .doesNotContain("C-900");
    assertThat(work.order(lote).text("expedientes/0/caja")).isEqualTo("C-900");
    assertThat(archivist.get(transfer).expect(200).text("expedientes/0/caja")).isEqualTo("T-1");
    assertThat(word.columnsOf(tenant, server())).isEmpty();
    archivist.delete("/cajas/" + box.id()).expect(204);
  }

  private Json place(Json room, String name) {
    Map<String, Object> request =
        Json.fields(
            Map.of("nombres", List.of(name)), "deposito_id", room == null ? null : room.id());
    return archivist.post("/ubicaciones", request).expect(200).at("items/0");
  }

  private Json box(String office, String number) {
    return newBox(archivist, office, number).expect(201);
  }

  private static Reply newBox(Client user, String office, String number) {
    return user.post("/cajas", Map.of("dependencia", office, "numero", number));
  }

  private static Reply put(Client user, Json box, Json... files) {
    return user.post(
        "/cajas/" + box.id() + "/carpetas", Map.of("expedientes", ids(files), "numerar", true));
  }

  private static Reply move(Client user, Json place, Json box) {
    return user.post("/cajas/traslado", Map.of("cajas", ids(box), "ubicacion_id", place.id()));
  }

  private Reply convert(List<Map<String, String>> boxes, Json place) {
    return archivist.post(
        "/cajas/anotadas/conversion",
        Json.fields(Map.of("cajas", boxes), "ubicacion_id", place == null ? null : place.id()));
  }

  private String edit(Json file, Object... namesAndValues) {
    Json edited = officer.patch(pathOf(file), Json.fields(Map.of(), namesAndValues)).expect(200);
    return whereIs(file) + (edited.has("caja_id") ? " in a box" : "");
  }

  private String whereIs(Json file) {
    Json now = work.read(file);
    return Stream.of("caja", "carpeta", "ubicacion")
        .map(field -> now.has(field) ? now.text(field) : "")
        .collect(Collectors.joining("/"));
  }
}
