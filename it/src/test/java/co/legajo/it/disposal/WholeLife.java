package co.legajo.it.disposal;

import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static co.legajo.it.client.Role.RADICADOR;
import static co.legajo.it.client.Tenant.filing;
import static co.legajo.it.client.Tenant.pathOf;
import static co.legajo.it.client.Tenant.proposal;
import static co.legajo.it.support.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.Flow;
import co.legajo.it.client.Json;
import co.legajo.it.client.Pdf;
import co.legajo.it.client.Platform;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.postal.Carrier;
import co.legajo.it.publication.Showcase;
import co.legajo.it.support.Anchors;
import co.legajo.it.support.Server;
import co.legajo.it.support.Verification;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A record from its filing to its destruction, twenty years later, on any installation. */
public final class WholeLife {
  private final Canary doomed = Canary.fresh();
  private final Canary kept = Canary.fresh();
  private final Server server;
  private Json documento;
  private final Function<Platform, Tenant> entities;

  public WholeLife(Server server) {
    this(server, Platform::newTenant);
  }

  WholeLife(Server server, Function<Platform, Tenant> entities) {
    this.entities = entities;
    this.server = server;
  }

  private Platform platform() {
    return Platform.of(server);
  }

  public void live() throws Exception {
    String table =
        """
        Serie;Subserie;AG;AC;Disposición final
        CAPACITACIONES;CAPACITACIONES;2;3;Eliminación
        RESOLUCIONES;RESOLUCIONES;10;10;Conservación total
        """;
    liveUnder(table.getBytes(UTF_8), 2);
  }

  void liveUnder(byte[] table, int subseries) throws Exception {
    Tenant tenant = entities.apply(platform());
    Client archivist = tenant.as(ARCHIVISTA);
    Json imported = archivist.post("/trd?version=1&dependencia=100", table).expect(201);
    assertThat(imported.number("subseries")).isEqualTo(subseries);
    tenant.enact("1");
    Json radicado = fileEverywhere(tenant);
    Json shipment = shipEverywhere(tenant, radicado);
    Json training =
        closeEverywhere(
            tenant,
            withDocuments(
                tenant, withAnnulled(tenant, withPetition(tenant, open(tenant, "CAPACITACIONES")))),
            radicado);
    Json paper = shelveEverywhere(tenant);
    Json redacted = redactTwice(tenant, radicado);
    Json resolution = tenant.filePdf(kept.word());
    Json resolutions = tenant.close(open(tenant, "RESOLUCIONES"), resolution);
    assertThat(training.date("retener_hasta")).isEqualTo(tenant.clock().today().plusYears(5));

    tenant.clock().movePast(resolutions.date("retener_hasta"));
    Json refusal =
        archivist
            .post("/eliminacion/lotes", proposal(training, resolutions))
            .expectProblem(422, "expediente_no_eliminable");
    assertThat(refusal.each("expedientes", "id")).containsExactly(resolutions.id());
    assertThat(refusal.texts("expedientes/0/motivos")).containsExactly("conservacion_total");

    Json endorsed = tenant.endorse(tenant.publish(tenant.propose(training, paper)));
    assertThat(doomed.isIn(tenant.aip(training, 1))).isTrue();
    assertThat(doomed.isIn(tenant.aip(training, 2))).isTrue();
    renewSeals(tenant, training);
    var events = new Events(server, tenant);
    events.bury("document.radicado.updated", radicado.id());
    events.bury("document.envio.undelivered", shipment.id());
    events.bury("archive.expediente.index_sealed", training.id());
    String unrelated = events.bury("document.radicado.updated", resolution.id());
    tenant.runJob("audit-sealing");
    assertTextIsKept(tenant);
    archivist
        .post(
            pathOf(endorsed) + "/ejecucion",
            Map.of("papel", Map.of("responsable", "Persona ficticia", "metodo", "Picado")))
        .expect(202);
    Json lote = tenant.awaitExecuted(endorsed);

    assertThat(lote.each("expedientes", "resultado")).containsExactly("eliminado", "eliminado");
    assertThat(doomed.places(server)).isEmpty();
    assertThat(tenant.as(Role.EXECUTION_OPERATOR).all("/eventos/fallidos"))
        .extracting(Json::id)
        .containsExactly(unrelated);
    assertGone(tenant, training, radicado);
    assertThat(archivist.all(Showcase.versions(radicado)))
        .hasSize(2)
        .first()
        .extracting(version -> version.text("sha256"), version -> version.text("causa"))
        .containsExactly(redacted.text("sha256"), "datos_expuestos");
    assertSealsHold(tenant);
    archivist.get("/envios/" + shipment.id()).expectProblem(410, "eliminado");
    assertInstrumentsRemain(tenant, lote, training, radicado);
    String anexo = Tenant.firstAnexoOf(resolution);
    assertThat(kept.isIn(archivist.get(anexo).expectFile())).isTrue();
  }

  private static Json open(Tenant tenant, String subserie) {
    Json rules = tenant.as(FUNCIONARIO).get("/trd/1/subseries").expect(200);
    String id = rules.find("items", "subserie", subserie).id();
    return tenant
        .as(FUNCIONARIO)
        .post("/expedientes", Map.of("subserie_id", id, "nombre", "Archivo de " + subserie))
        .expect(201);
  }

  /** Puts the word in every field of a radicado, in old values, and in requests that fail. */
  private Json fileEverywhere(Tenant tenant) {
    String word = doomed.word();
    Client clerk = tenant.as(RADICADOR);
    String file =
        clerk.withKey("a").post("/archivos?nombre=" + word + ".pdf", Pdf.of(word)).expect(201).id();
    Map<String, String> party = Map.of("nombre", word, "email", word + "@example.org");
    Map<String, Object> request =
        filing(
            "asunto",
            word,
            "remitente",
            party,
            "destinatario",
            party,
            "archivos",
            List.of(file),
            "nivel_acceso",
            "clasificada",
            "fundamento",
            word,
            "tipo_documental",
            word);
    Json radicado = clerk.withKey("b").post("/radicados", request).expect(201);
    String path = "/radicados/" + radicado.id();
    clerk.patch(path, Map.of("asunto", "Corregido " + word)).expect(200);
    List<String> more = List.of(tenant.upload("otro.pdf", Pdf.of(word)));
    clerk.withKey("c").post(path + "/anexos", Map.of("archivos", more)).expect(201);
    clerk.get(path + "/recibo").expectFile();
    assertThat(clerk.all("/radicados?q=" + word)).hasSize(1);
    clerk.get("/radicados?limit=" + word).expectInvalid("limit");
    clerk
        .post("/radicados", filing("asunto", word, "dependencia", word))
        .expectInvalid("dependencia");
    return radicado;
  }

  /** Its title, box and folder are left out: they are part of the inventories, which are kept. */
  private Json shelveEverywhere(Tenant tenant) {
    String word = doomed.word();
    Client archivist = tenant.as(ARCHIVISTA);
    Json rule =
        archivist.get("/trd/1/subseries").expect(200).find("items", "subserie", "CAPACITACIONES");
    String fuid =
        """
        Código;Subserie;Unidad documental;Fecha final;Caja;Carpeta;Signatura topográfica;Notas;Tomo
        %1$s;CAPACITACIONES;Carpeta antigua;1990-01-01;C-77;K-88;%2$s;%2$s;%2$s
        """
            .formatted(rule.text("codigo"), word);
    archivist
        .withKey("h")
        .post("/fuid?trd_version=1&dependencia=100", fuid.getBytes(UTF_8))
        .expect(201);
    Json paper =
        archivist.get("/expedientes").expect(200).find("items", "nombre", "Carpeta antigua");
    String path = "/expedientes/" + paper.id();
    assertThat(
            archivist
                .patch(path, Map.of("ubicacion", "Estante " + word))
                .expect(200)
                .text("descripcion"))
        .isEqualTo(word + "\nTomo: " + word);
    Map<String, String> request =
        Map.of("solicitante", word, "hasta", tenant.clock().today().plusDays(8).toString());
    Json loan = archivist.withKey("i").post(path + "/prestamos", request).expect(201);
    archivist.post(path + "/prestamos/" + loan.id() + "/devolucion").expect(204);
    assertThat(archivist.get(path + "/prestamos").expect(200).each("items", "solicitante"))
        .containsExactly(word);
    String transfer =
        "/transferencias/"
            + archivist
                .withKey("j")
                .post(
                    "/transferencias",
                    Map.of("tipo", "primaria", "expedientes", List.of(paper.id())))
                .expect(201)
                .id();
    archivist.post(transfer + "/envio").expect(200);
    archivist.post(transfer + path + "/recepcion").expect(200);
    return paper;
  }

  private Json shipEverywhere(Tenant tenant, Json radicado) {
    String word = doomed.word();
    Carrier carrier = Carrier.of(platform(), tenant);
    Json shipment = carrier.ship(radicado, word);
    carrier.report(word, word, word).expectProblem(422, "estado_operador_no_mapeable");
    platform().suspend(tenant);
    carrier.report(word, word, "devuelto", "destinatario", word).expect(202);
    platform().reactivate(tenant);
    return carrier.awaitState(shipment, "devuelto");
  }

  private Json withPetition(Tenant tenant, Json expediente) {
    String word = doomed.word();
    Client citizen = platform().visitor();
    String root = "/public/" + tenant.slug();
    String file =
        citizen
            .withKey("f")
            .post(root + "/ventanilla/archivos?nombre=" + word, Pdf.of(word))
            .expect(201)
            .id();
    Map<String, Object> petition =
        Tenant.petitionOf(
            "descripcion",
            word,
            "archivos",
            List.of(file),
            "remitente",
            Map.of("email", word + "@example.org"));
    Json filed = citizen.withKey("g").post(root + "/pqrs", petition).expect(201);
    tenant.link(expediente, filed);
    answerEverywhere(new Tramite(tenant, filed));
    return expediente;
  }

  /** Leaves a comment, a notice, a signed answer, a second draft and a request's data. */
  private void answerEverywhere(Tramite tramite) {
    String word = doomed.word();
    Client officer = tramite.tenant().as(FUNCIONARIO);
    tramite.step(
        tramite.tenant().as(RADICADOR),
        "asignar",
        "usuario_id",
        Tramite.idOf(officer),
        "comentario",
        word);
    tramite.step(officer, "prorrogar", "dias", 1, "motivo", word);
    tramite.answer(officer, "asunto", word, "cuerpo", word);
    String file =
        officer.withKey("h").post("/archivos?nombre=" + word, Pdf.of(word)).expect(201).id();
    tramite.step(officer, "redactar", "cuerpo", word, "archivos", List.of(file));
    Flow flow = Flow.publish(tramite.tenant(), Flow.PLAIN);
    Json request =
        new Flow(officer.withKey("i"), flow.id())
            .start("radicadoId", tramite.radicado().id(), "data", Map.of(word, word));
    flow.send(request, "nota", "data", Map.of("otro", word)).expect(200);
  }

  /** Gives the public version that is withdrawn; another stays approved. */
  private Json redactTwice(Tenant tenant, Json radicado) {
    var showcase = new Showcase(tenant);
    Json first = showcase.approve(showcase.propose(radicado, doomed.word()));
    showcase.withdraw(first, doomed.word());
    showcase.approve(showcase.propose(radicado, doomed.word()));
    return first;
  }

  /** Leaves fields, old values, versions, a public version, paper, and one that is excluded. */
  private Json withDocuments(Tenant tenant, Json expediente) {
    String word = doomed.word();
    Documentos documents = Documentos.of(tenant).forContracts(expediente.text("subserie_id"));
    Client archivist = documents.user();
    String today = tenant.clock().today().toString();
    documents.fill(expediente, Map.of("contratista", word)).expect(200);
    documents.fill(expediente, Map.of("contratista", "Otro " + word)).expect(200);
    Json policy =
        documents.add(
            expediente,
            word,
            "fecha_documento",
            today,
            "descripcion",
            word,
            "tipo_documental",
            "Póliza",
            "campos",
            Map.of("aseguradora", word));
    documents.addVersion(policy, "Segunda " + word);
    archivist
        .patch(
            Documentos.pathOf(policy),
            Map.of(
                "campos",
                Map.of("aseguradora", "Otra " + word),
                "nivel_acceso",
                "reservada",
                "fundamento",
                word))
        .expect(200);
    archivist
        .post(
            Documentos.pathOf(policy) + "/versiones-publicas",
            Map.of("archivo", documents.upload("Tachada " + word), "titulo", word))
        .expect(201);
    documents.exclude(documents.add(expediente, word, "fecha_documento", today), word).expect(200);
    archivist
        .withKey("k")
        .post(
            Documentos.in(expediente) + "/varios",
            Map.of(
                "documentos",
                List.of(
                    Documentos.request(
                        "nombre", word, "fecha_documento", today, "origen", "papel"))))
        .expect(201);
    documents
        .send(expediente, "fecha_documento", today, "origen", "papel", "tipo_documental", word)
        .expectInvalid("tipo_documental");
    for (String format : List.of("zip", "pdf")) {
      archivist.get("/expedientes/" + expediente.id() + "/descarga?formato=" + format).expectFile();
    }
    documento = policy;
    return expediente;
  }

  private Json withAnnulled(Tenant tenant, Json expediente) {
    Json mistaken = tenant.file("asunto", doomed.word());
    tenant.link(expediente, mistaken);
    tenant
        .as(Role.ADMIN)
        .post("/radicados/" + mistaken.id() + "/anulacion", Map.of("motivo", doomed.word()))
        .expect(200);
    return expediente;
  }

  private void renewSeals(Tenant tenant, Json expediente) throws Exception {
    new Disk(server, tenant).ageSeals(expediente);
    tenant.runJob("lta-renewal");
    new Events(server, tenant).awaitDelivered();
  }

  /** The seals were made before the destruction, over entries about what it took. */
  private void assertSealsHold(Tenant tenant) throws Exception {
    byte[] export = tenant.as(AUDITOR).get("/auditoria/exportacion").expectFile();
    assertThat(doomed.isIn(export)).isFalse();
    assertThat(Verification.of(export, Anchors.of(server)).expectPass())
        .containsPattern("Sellos: [1-9]");
  }

  /** The title is left out: it is part of the inventory, which is kept. */
  private Json closeEverywhere(Tenant tenant, Json expediente, Json radicado) {
    String path = "/expedientes/" + expediente.id();
    Client archivist = tenant.as(ARCHIVISTA);
    Map<String, String> reason = Map.of("motivo", doomed.word());
    archivist
        .patch(
            path,
            Map.of(
                "descripcion",
                doomed.word(),
                "nivel_acceso",
                "clasificada",
                "fundamento",
                doomed.word()))
        .expect(200);
    archivist
        .post(
            path + "/reasignacion",
            Map.of("subserie_id", expediente.text("subserie_id"), "motivo", doomed.word()))
        .expect(200);
    tenant.close(expediente, radicado);
    archivist.post(path + "/reapertura", reason).expect(200);
    Json hold = archivist.withKey("d").post(path + "/holds", reason).expect(201);
    archivist.delete(path + "/holds/" + hold.id()).expect(204);
    return archivist.withKey("e").post(path + "/cierre").expect(200);
  }

  private void assertTextIsKept(Tenant tenant) throws Exception {
    await()
        .pollInSameThread()
        .untilAsserted(
            () ->
                assertThat(doomed.places(server))
                    .contains(
                        tenant.schema() + ".radicado_contents.remitente",
                        tenant.schema() + ".radicado_contents.descripcion",
                        tenant.schema() + ".radicado_contents.motivo_anulacion",
                        tenant.schema() + ".search_entries.heading",
                        tenant.schema() + ".search_entries.words",
                        tenant.schema() + ".anexo_passages.texto",
                        tenant.schema() + ".anexo_passages.words",
                        tenant.schema() + ".anexos.nombre",
                        tenant.schema() + ".documentos.campos",
                        tenant.schema() + ".expediente_contents.campos",
                        tenant.schema() + ".expediente_contents.busqueda_campos",
                        tenant.schema() + ".drafts.cuerpo",
                        tenant.schema() + ".draft_files.nombre",
                        tenant.schema() + ".citizen_notices.texto",
                        tenant.schema() + ".request_data.data",
                        tenant.schema() + ".public_version_contents.titulo",
                        tenant.schema() + ".expediente_contents.fundamento",
                        tenant.schema() + ".expediente_contents.ubicacion",
                        tenant.schema() + ".record_notes.despues",
                        tenant.schema() + ".notifications.email",
                        tenant.schema() + ".shipment_contents.guia",
                        tenant.schema() + ".shipment_events.event_id",
                        tenant.schema() + ".deferred_callbacks.body",
                        tenant.schema() + ".record_notes.antes",
                        tenant.schema() + ".expediente_indices.xml",
                        tenant.schema() + ".sealed_indices.xml",
                        tenant.schema() + ".aips.description",
                        tenant.schema() + ".aip_parts.bytes",
                        tenant.schema() + ".idempotent_replies.reply")
                    .anyMatch(place -> place.startsWith("content/"))
                    .anyMatch(place -> place.startsWith("worm/")));
  }

  private void assertGone(Tenant tenant, Json expediente, Json radicado) {
    String ofRadicado = "/radicados/" + radicado.id();
    String ofExpediente = "/expedientes/" + expediente.id();
    for (String path :
        List.of(
            ofRadicado,
            ofRadicado + "/anexos/" + radicado.text("anexos/0/id"),
            ofRadicado + "/recibo",
            Documentos.pathOf(documento),
            Documentos.pathOf(documento) + "/archivo?version=1",
            ofExpediente + "/documentos",
            ofExpediente,
            ofExpediente + "/indice",
            ofExpediente + "/aip",
            ofExpediente + "/aip?version=1")) {
      tenant.as(ARCHIVISTA).get(path).expectProblem(410, "eliminado");
    }
    assertThat(tenant.as(ARCHIVISTA).all("/radicados?q=" + doomed)).isEmpty();
    assertThat(tenant.as(FUNCIONARIO).all("/workflows/inbox")).isEmpty();
  }

  private static void assertInstrumentsRemain(
      Tenant tenant, Json lote, Json expediente, Json radicado) throws IOException {
    Client auditor = tenant.as(AUDITOR);
    Json acta = auditor.get(pathOf(lote) + "/acta").expect(200);

    assertThat(acta.number("formato")).isEqualTo(2);
    assertThat(acta.each("inventario", "numero")).hasSize(2).contains(expediente.text("numero"));
    assertThat(acta.at("inventario").toString()).contains("Carpeta antigua", "C-77", "K-88");
    assertThat(acta.text("metodo_borrado")).contains("lógico", "respaldo");
    assertThat(acta.number("publicidadPrevia/diasHabiles")).isEqualTo(60);
    assertThat(acta.at("publicidadPrevia").toString())
        .doesNotContain("plazoOposicionEfectivoHasta", "diasPlazoInterrumpido");
    byte[] pdf = auditor.with("Accept", "application/pdf").get(pathOf(lote) + "/acta").expectFile();
    assertThat(Pdf.textOf(pdf)).contains(lote.text("numero"), "Acta 7");

    Json tombstone = auditor.get("/expedientes/" + expediente.id() + "/lapida").expect(200);
    assertThat(tombstone.each("radicados_eliminados", "numero"))
        .hasSize(4)
        .contains(radicado.text("numero"));
    assertThat(tombstone.number("documentos_eliminados")).isEqualTo(3);
    assertThat(tombstone.number("anexos_eliminados"))
        .as("four anexos and three versions of documentos")
        .isEqualTo(7);
    assertThat(tombstone.number("artefactos_preservacion_eliminados"))
        .as("an index, its renewal and a package for each of two closings")
        .isEqualTo(6);
    assertThat(auditor.all("/auditoria?objeto=" + radicado.id()))
        .extracting(entry -> entry.text("accion"))
        .contains("document.radicado_creado", "document.radicado_eliminado");
    assertThat(tenant.visit("/eliminacion/" + lote.id()).expect(200).text("estado"))
        .isEqualTo("ejecutado");
  }
}
