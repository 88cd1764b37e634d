package co.legajo.it.inventory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class FuidAgainIT extends FeatureTest {
  private static final String HEADINGS =
      "Subserie;Unidad documental;Fecha inicial;Fecha final;Caja;Folios\n";
  private static final String ONE = "ELIMINATE;Gestión 2001;2001-01-01;2001-12-31;07;10\n";
  private static final String TWO = "ELIMINATE;Dos;2002-01-01;2002-12-31;8;20\n";
  private static final String THREE = "ELIMINATE;Tres;S.F.;S.F.;9;\n";

  private final Tenant tenant = newTenant();
  private final Client archivist = tenant.as(Role.ARCHIVISTA);

  @Test
  void knownRowsAreReportedAndSkippedHoweverTheyAreSaved() {
    importRows(ONE + TWO).expect(201);
    byte[] again =
        """
        Caja,Folios,Serie,Nombre,Fecha final,Fecha inicial\r
        8,1-20,ELIMINATE,Dos.,31/12/2002,01/01/2002\r
        9,,ELIMINATE,Tres,S.F.,S.F.\r
        7,10,ELIMINATE,GESTIÓN  2001,31/12/2001,01/01/2001\r
        """
            .getBytes(ISO_8859_1);

    for (Json reply :
        List.of(
            archivist.post("/fuid?simular=true", again).expect(200),
            archivist.post("/fuid", again).expect(201))) {
      assertThat(List.of(reply.number("expedientes"), reply.number("omitidos")))
          .containsExactly(1, 2);
      assertThat(reply.each("filas_omitidas", "fila")).containsExactly("2", "4");
      assertThat(reply.each("filas_omitidas", "numero"))
          .containsExactly(named("Dos").text("numero"), named("Gestión 2001").text("numero"));
    }
    assertThat(archivist.all("/expedientes")).hasSize(3);

    tenant.open(Rule.KEEP, "soporte", "papel");
    tenant.open(Rule.KEEP, "soporte", "papel");
    assertThat(
            archivist
                .post("/fuid", archivist.get("/fuid").expectFile())
                .expectProblem(409, "fuid_ya_importado")
                .number("omitidos"))
        .isEqualTo(5);
  }

  @Test
  void distinctFoldersWithOneTitleAreAllImported() {
    assertThat(importRows(ONE + ONE).expect(201).number("expedientes")).isEqualTo(2);
    Json more = importRows(ONE + ONE.replace(";07;", ";08;") + ONE + ONE).expect(201);
    assertThat(more.number("expedientes")).isEqualTo(2);
    assertThat(more.each("filas_omitidas", "fila")).containsExactly("2", "4");

    for (String column : List.of("Tomo", "Signatura topográfica")) {
      String table = "Serie;Nombre;Fecha final;" + column + "\nKEEP;" + column + " suelto;S.F.;";
      archivist.post("/fuid", (table + "I").getBytes(UTF_8)).expect(201);
      archivist.post("/fuid", (table + "II").getBytes(UTF_8)).expect(201);
      archivist
          .post("/fuid", (table + "I").getBytes(UTF_8))
          .expectProblem(409, "fuid_ya_importado");
    }
  }

  @Test
  void rowThatResemblesAFileIsImportedWithAWarning() {
    String table = "Serie;Nombre;Fecha final;Caja;Carpeta\nKEEP;Uno;2001-01-01;1;1\n";
    archivist.post("/fuid", table.getBytes(UTF_8)).expect(201);
    String more = "KEEP;Unos;2001-01-01;1;1\nKEEP;Dos;2001-01-01;1;2\nKEEP;Uno;2001-01-01;2;1";

    Json imported = archivist.post("/fuid", (table + more).getBytes(UTF_8)).expect(201);

    assertThat(imported.number("expedientes")).isEqualTo(3);
    assertThat(imported.each("advertencias", "fila")).containsExactly("3", "5");
  }

  @Test
  void rowStaysKnownAfterItsFileIsCorrectedMovedAndDestroyed() {
    importRows(TWO).expect(201);
    Json file = named("Dos");
    correct(file, "nombre", "Otro", "fecha_final", "2003-06-30").expect(200);
    archivist.patch("/expedientes/" + file.id(), Map.of("caja", "40")).expect(200);
    Json lote = tenant.endorse(tenant.publish(tenant.propose(named("Otro"))));
    archivist
        .post(
            Tenant.pathOf(lote) + "/ejecucion",
            Map.of("papel", Map.of("responsable", "Archivo", "metodo", "Picado")))
        .expect(202);
    tenant.awaitExecuted(lote);

    String corrected = "ELIMINATE;Otro;2002-01-01;2003-06-30;8;20";
    for (String row : List.of(TWO, corrected, corrected.replace(";8;", ";40;"))) {
      assertThat(
              importRows(row)
                  .expectProblem(409, "fuid_ya_importado")
                  .each("filas_omitidas", "eliminado"))
          .containsExactly("true");
    }
  }

  @Test
  void archivistWithNoClearanceLearnsNoNumberAndUndoesNothing() {
    Json secret =
        archivist.post("/fuid?fundamento=Ley", (HEADINGS + ONE).getBytes(UTF_8)).expect(201);
    Client uncleared = tenant.newUser(Tenant.OFFICE, "publica", Role.ARCHIVISTA);

    Json preview =
        uncleared.post("/fuid?simular=true", (HEADINGS + ONE).getBytes(UTF_8)).expect(200);
    assertThat(preview.number("omitidos")).isEqualTo(1);
    assertThat(preview.toString()).doesNotContain(secret.text("primer_numero"));
    assertThat(uncleared.all("/fuid/importaciones")).isEmpty();
    uncleared.post(undoing(secret), Map.of("motivo", "Error")).expectNotFound();
  }

  @Test
  void importIsUndoneOnlyWhileItsFilesAreUntouched() {
    Json kept = importRows(ONE + TWO).expect(201);
    Json mistake = importRows(ONE + THREE).expect(201);
    Json gone = named("Tres");
    tenant.hold(named("Dos"), "Litigio");

    assertThat(
            archivist
                .post(undoing(kept), Map.of("motivo", "Error"))
                .expectProblem(409, "importacion_en_uso")
                .texts("expedientes"))
        .containsExactly(named("Dos").text("numero"));
    archivist.post(undoing(mistake), Map.of("motivo", "Otro archivo")).expect(200);
    archivist
        .post(undoing(mistake), Map.of("motivo", "Otra vez"))
        .expectProblem(409, "importacion_anulada");

    assertThat(archivist.all("/expedientes")).hasSize(2);
    archivist.get("/expedientes/" + gone.id()).expectProblem(410, "importacion_anulada");
    assertThat(archivist.all("/fuid/importaciones").get(0).text("motivo_anulacion"))
        .isEqualTo("Otro archivo");
    assertThat(importRows(THREE).expect(201).text("primer_numero")).endsWith("-EXP-000004");
  }

  @Test
  void correctionKeepsTheFileClosedAndRetentionRunningFromItsFinalDate() {
    importRows(TWO).expect(201);
    Json file = named("Dos");
    Json transfer =
        archivist
            .post("/transferencias", Map.of("tipo", "primaria", "expedientes", List.of(file.id())))
            .expect(201);

    correct(file, "nombre", "Otro").expect(200);
    assertThat(named("Otro").text("estado") + named("Otro").text("retener_hasta"))
        .isEqualTo("cerrado2004-12-31");
    correct(file, "fecha_final", "2001-12-31").expectInvalid("fecha_final");
    correct(file, "fecha_final", "9002-12-31").expectInvalid("fecha_final");
    correct(file, "fecha_final", "2005-03-04").expect(200);
    assertThat(named("Otro").text("retener_hasta")).isEqualTo("2007-03-04");
    Json line = archivist.get("/transferencias/" + transfer.id()).expect(200).at("expedientes/0");
    assertThat(line.text("nombre") + line.text("fecha_final")).isEqualTo("Otro2005-03-04");

    correct(file, "sin_fecha_final", true).expect(200);
    assertThat(reasonsAgainst(file)).contains("sin_fecha");
    correct(tenant.close(tenant.open(Rule.KEEP, "caja", "1")), "nombre", "Sellado")
        .expectProblem(409, "expediente_cerrado");
  }

  @Test
  void twinOfAHeldFileIsNotDestroyed() {
    importRows(TWO).expect(201);
    Json held = named("Dos");
    Json twin = twinOfTwo();
    Json lote = tenant.endorse(tenant.publish(tenant.propose(twin)));

    tenant.hold(held, "Litigio");

    assertThat(tenant.execute(lote).texts("expedientes/0/motivos"))
        .containsExactly("duplicado_protegido");
    assertThat(reasonsAgainst(twin)).containsExactly("duplicado_protegido");
  }

  @Test
  void rowWithRecountedFoliosIsWarnedOfAndIsATwinToo() {
    importRows(TWO).expect(201);
    Json held = named("Dos");
    tenant.hold(held, "Litigio");

    Json again = importRows(TWO.replace(";20\n", ";21\n")).expect(201);

    assertThat(again.list("advertencias")).hasSize(1);
    Json twin = archivist.get("/expedientes").expect(200).find("items", "folios", "21");
    assertThat(reasonsAgainst(twin)).containsExactly("duplicado_protegido");

    Json box =
        archivist.post("/cajas", Map.of("dependencia", Tenant.OFFICE, "numero", "900")).expect(201);
    archivist
        .post(
            "/cajas/" + box.id() + "/carpetas",
            Map.of("expedientes", List.of(held.id(), twin.id()), "numerar", true))
        .expect(200);
    assertThat(reasonsAgainst(twin))
        .as("as two folders of a box")
        .containsExactly("duplicado_protegido");
  }

  @Test
  void objectionKeepsTheTwinThatIsInAnotherLote() {
    importRows(TWO).expect(201);
    Json objected = named("Dos");
    Json lote = tenant.publish(tenant.propose(twinOfTwo()));
    Json later = tenant.publish(tenant.propose(objected));
    String path = Tenant.pathOf(lote);
    assertThat(archivist.get(path).expect(200).number("por_eliminar")).isEqualTo(1);

    Json objection =
        platform()
            .visitor()
            .post(
                "/public/" + tenant.slug() + "/ventanilla",
                Map.of("asunto", "Oposición", "lote_id", later.id()))
            .expect(201);
    assertThat(archivist.get(path).expect(200).texts("expedientes/0/impedimentos"))
        .containsExactly("duplicado_protegido");
    tenant
        .as(Role.COMITE)
        .post(
            Tenant.pathOf(later) + "/oposiciones/" + objection.id() + "/respuesta",
            Map.of("aceptada", true, "motivo", "Tiene valor histórico"))
        .expect(200);

    assertThat(tenant.execute(tenant.endorse(lote)).texts("expedientes/0/motivos"))
        .containsExactly("duplicado_protegido");
  }

  /**
   * A destruction locks its file and its twin, so a proposal that waited could deadlock with it.
   */
  @Test
  void proposalDoesNotWaitForATwin() throws Exception {
    importRows(TWO).expect(201);
    Json locked = named("Dos");
    Json twin = twinOfTwo();
    try (var database = Database.asSuperuser(server())) {
      database.run(
          "BEGIN; SELECT FROM %s.expedientes WHERE id = '%s' FOR UPDATE",
          tenant.schema(), locked.id());
      assertThat(reasonsAgainst(twin)).isEmpty();
    }
  }

  private Json twinOfTwo() {
    importRows(TWO.replace("Dos", "Doz")).expect(201);
    Json twin = named("Doz");
    correct(twin, "nombre", "Dos").expect(200);
    return twin;
  }

  private List<String> reasonsAgainst(Json file) {
    return archivist
        .post("/eliminacion/lotes?simular=true", Tenant.proposal(file))
        .expect(200)
        .texts("expedientes/0/motivos");
  }

  private Reply correct(Json file, Object... namesAndValues) {
    return archivist.patch(
        "/expedientes/" + file.id() + "/papel",
        Json.fields(Map.of("motivo", "Mal digitado"), namesAndValues));
  }

  private static String undoing(Json imported) {
    return "/fuid/importaciones/" + imported.id() + "/anulacion";
  }

  private Reply importRows(String rows) {
    return archivist.post("/fuid", (HEADINGS + rows).getBytes(UTF_8));
  }

  private Json named(String name) {
    return archivist.get("/expedientes").expect(200).find("items", "nombre", name);
  }
}
