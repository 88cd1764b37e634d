package co.legajo.it.disposal;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Canary;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.Disk;
import co.legajo.it.client.Documentos;
import co.legajo.it.client.Events;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Server;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A closed and packaged expediente. The two anexos of its radicado, and the two versions and the
 * field of its documento, say a word of their own.
 */
record Dossier(
    Server server, Tenant tenant, Canary canary, Json radicado, Json documento, Json expediente) {
  static List<Dossier> make(Server server, Tenant tenant, int count) {
    // Someone to notify, so that each has derived copies too.
    tenant.as(Role.FUNCIONARIO);
    Documentos.of(tenant).forContracts(tenant.subserie(Rule.ELIMINATE));
    List<Dossier> made = Crowd.of(count, n -> make(server, tenant));
    new Events(server, tenant).awaitDelivered();
    return made;
  }

  /** A lote of them, in this order, that only lacks the order to execute it. */
  static Json endorsed(List<Dossier> dossiers) {
    Tenant tenant = dossiers.get(0).tenant;
    return tenant.endorse(
        tenant.publish(
            tenant.propose(dossiers.stream().map(Dossier::expediente).toArray(Json[]::new))));
  }

  String id() {
    return expediente.id();
  }

  String path() {
    return "/expedientes/" + id();
  }

  Reply anexo(int number) {
    return read(
        "/radicados/" + radicado.id() + "/anexos/" + radicado.text("anexos/" + number + "/id"));
  }

  Reply aip() {
    return read(path() + "/aip");
  }

  Reply tombstone() {
    return read(path() + "/lapida");
  }

  /** Its result in a lote, followed by the reasons. */
  String fateIn(Json lote) {
    Json line = read(Tenant.pathOf(lote)).expect(200).find("expedientes", "id", id());
    return String.join(" ", line.text("resultado"), String.join(" ", line.texts("motivos")))
        .strip();
  }

  /** What its tombstone attests, without what tells one expediente from another. */
  String attested() {
    Json tombstone = tombstone().expect(200);
    assertThat(tombstone.each("radicados_eliminados", "id")).containsExactly(radicado.id());
    return Stream.of(
            "documentos_eliminados",
            "anexos_eliminados",
            "artefactos_preservacion_eliminados",
            "artefactos_extra",
            "copias")
        .map(field -> field + "=" + tombstone.at(field))
        .collect(Collectors.joining(" "));
  }

  /** The entries with an action about it, its radicado or its documento. */
  List<Json> audit(String action) {
    return tenant.audit(action).stream()
        .filter(
            entry -> List.of(id(), radicado.id(), documento.id()).contains(entry.text("objeto")))
        .toList();
  }

  void assertDocumentsRemain() throws IOException {
    assertThat(canary.isIn(anexo(0).expectFile())).isTrue();
    assertThat(canary.isIn(anexo(1).expectFile())).isTrue();
  }

  Reply version(int number) {
    return read(Documentos.pathOf(documento) + "/archivo?version=" + number);
  }

  void assertIntact() throws IOException {
    assertDocumentsRemain();
    assertThat(canary.isIn(version(1).expectFile())).isTrue();
    assertThat(canary.isIn(version(2).expectFile())).isTrue();
    assertThat(canary.isIn(aip().expectFile())).isTrue();
    assertThat(new Disk(server, tenant).object(expediente, "indice")).exists();
    tombstone().expectNotFound();
  }

  void assertGone() throws IOException, SQLException {
    new Events(server, tenant).awaitDelivered();
    assertThat(audit("archive.expediente_eliminado")).hasSize(1);
    anexo(0).expectProblem(410, "eliminado");
    version(1).expectProblem(410, "eliminado");
    assertThat(canary.placesOf(tenant, server)).isEmpty();
  }

  private Reply read(String path) {
    return tenant.as(Role.AUDITOR).get(path);
  }

  private static Dossier make(Server server, Tenant tenant) {
    Canary canary = Canary.fresh();
    List<String> files =
        Stream.of("a", "b")
            .map(
                name ->
                    tenant.upload(
                        name + canary + ".txt", canary.word().getBytes(StandardCharsets.UTF_8)))
            .toList();
    Json radicado = tenant.file("asunto", canary.word(), "archivos", files);
    Json expediente = tenant.open(Rule.ELIMINATE);
    Documentos documents = Documentos.of(tenant);
    Json first =
        documents.add(
            expediente,
            canary.word(),
            "tipo_documental",
            "Póliza",
            "campos",
            Map.of("aseguradora", canary.word()));
    Json documento = documents.addVersion(first, "Otra " + canary);
    return new Dossier(
        server, tenant, canary, radicado, documento, tenant.close(expediente, radicado));
  }
}
