package co.legajo.it.organization;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.ARCHIVISTA;
import static co.legajo.it.client.Role.AUDITOR;
import static co.legajo.it.client.Role.FUNCIONARIO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Crowd;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Reply;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.client.Xlsx;
import co.legajo.it.support.SharedMail;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class OrganizationImportIT extends FeatureTest {
  private static final String OFFICES = "/dependencias/importacion";
  private static final String USERS = "/usuarios/importacion";

  private static Tenant tenant;
  private static Client admin;

  @BeforeAll
  static void createTenant() {
    tenant = newTenant();
    admin = tenant.as(ADMIN);
  }

  @Test
  void secondImportTurnsTheTreeRound() {
    Json first =
        send(OFFICES, "código;nombre;depende de\n33;Hoja;Rama\n32;Rama;031\n031;Raíz;").expect(201);
    assertThat(first.number("nuevos")).isEqualTo(3);
    assertThat(office("33").text("padre")).isEqualTo("32");

    Json second =
        send(OFFICES, "código;nombre;depende de\n31;Raíz;32\n32;Rama;33\n33;Copa;").expect(201);

    assertThat(second.number("cambiados")).isEqualTo(3);
    assertThat(office("031").text("padre")).isEqualTo("32");
    assertThat(office("32").text("padre")).isEqualTo("33");
    assertThat(office("33").has("padre")).isFalse();
    assertThat(office("33").text("nombre")).isEqualTo("Copa");
  }

  @Test
  void usersAreInvitedOnceAndAnUnchangedImportWritesNothing() throws Exception {
    String address = SharedMail.newAddress();
    send(OFFICES, "código;nombre\n41;Tesorería").expect(201);
    String file =
        """
        Usuario;Nombre;Correo;Cargo;Dependencia;Roles;Jefe;Firma;Nivel de acceso
        LMORA;Luis Mora;%s;Tesorero;Tesorería, 100;Funcionario y Archivo;Sí;Sí;Reservada
        """
            .formatted(address);
    long entries = entries();

    Json preview = send(USERS + "?simular=true", file).expect(200);
    assertThat(preview.text("filas/0/efecto")).isEqualTo("crea");
    assertThat(preview.each("filas/0/cambios", "despues")).contains("Tesorería; Oficina 100");
    assertThat(entries()).isEqualTo(entries);

    send(USERS, file).expect(201);
    Json luis = user("lmora");
    assertThat(luis.texts("dependencias")).containsExactly("41", "100");
    assertThat(luis.texts("roles")).containsExactly("FUNCIONARIO", "ARCHIVISTA");
    assertThat(List.of(luis.text("cargo"), luis.text("firma"), luis.text("nivel_acceso")))
        .containsExactly("Tesorero", "true", "reservada");
    assertThat(office("41").text("jefe")).isEqualTo(luis.id());
    assertThat(SharedMail.awaitMessage(address, 1).getSubject()).contains("contraseña");
    entries = entries();

    assertThat(send(USERS, file).expect(201).number("sin_cambios")).isEqualTo(1);
    assertThat(entries()).isEqualTo(entries);
    assertThat(SharedMail.receivedBy(address)).hasSize(1);
  }

  @Test
  void fileWithErrorsChangesNothing() {
    long entries = entries();

    Json users =
        send(
                USERS,
                """
                usuario;nombre;correo;roles
                buena;Buena;;Archivo
                con espacio;Mala;sin-arroba;Archivo
                anonima;;;Archivo
                admin;;;Archivo
                """)
            .expectProblem(422, "usuarios_invalidos");
    Json offices =
        send(OFFICES, "código;nombre\n51;Buena\n52;\n" + "9".repeat(31) + ";Larga")
            .expectProblem(422, "dependencias_invalidas");

    assertThat(users.each("errores", "fila")).containsExactly("3", "3", "4", "5");
    assertThat(users.each("errores", "columna"))
        .containsExactly("correo", "usuario", "nombre", "roles");
    assertThat(offices.each("errores", "motivo"))
        .containsExactly(
            "Nombre: es obligatorio.",
            "Código «" + "9".repeat(31) + "»: admite hasta 30 caracteres.");
    assertThat(entries()).isEqualTo(entries);
  }

  @Test
  void templatesAreTextAndReadBackUnchanged() throws IOException {
    send(OFFICES, "código;nombre;depende de;jefe\n061;=1+1;;admin\nA-62;\"Vías; y aguas\";061;")
        .expect(201);
    send(USERS, "usuario;nombre;roles;dependencia;jefe\n0071;@SUM(A1);Comité;A-62|061;A-62")
        .expect(201);

    for (String route : List.of(OFFICES, USERS)) {
      byte[] template = admin.get(route + "/plantilla").expectFile();
      Json preview = admin.post(route + "?simular=true", template).expect(200);

      assertThat(Xlsx.cells(template))
          .containsAnyOf("=1+1", "@SUM(A1)")
          .containsAnyOf("061", "0071");
      assertThat(preview.each("filas", "efecto")).containsOnly("sin_cambios");
      assertThat(preview.list("advertencias")).isEmpty();
      try (var book = new XSSFWorkbook(new ByteArrayInputStream(template))) {
        XSSFSheet sheet = book.getSheetAt(0);
        assertThat(sheet.getColumnStyle(0).getDataFormatString()).isEqualTo("@");
        assertThat(
                sheet.getRow(sheet.getLastRowNum()).getCell(0).getCellStyle().getDataFormatString())
            .isEqualTo("@");
      }
    }
  }

  @Test
  void movedOfficerLeavesTheirPetitionAndTheirPost() {
    send(OFFICES, "código;nombre\n81;Rentas").expect(201);
    Client officer = tenant.newUser("81", "publica", FUNCIONARIO);
    Json me = officer.get("/auth/me").expect(200);
    send(OFFICES, "código;jefe\n81;" + me.text("username")).expect(201);
    Tramite tramite = new Tramite(tenant, tenant.file("dependencia", "81"));
    assertThat(tramite.step(officer, "asignar", "usuario_id", me.id()).has("responsable")).isTrue();
    String file = "usuario;dependencia\n" + me.text("username") + ";200";

    assertThat(send(USERS + "?simular=true", file).expect(200).each("advertencias", "motivo"))
        .anyMatch(warning -> warning.contains("tiene 1 pendiente"))
        .contains("«Rentas» queda sin jefe.");
    send(USERS, file).expect(201);

    assertThat(tramite.read().has("responsable")).isFalse();
    assertThat(office("81").has("jefe")).isFalse();
  }

  @Test
  void lastReaderOfAListIsNotDisabledAndEarlierRowsAreUndone() {
    Client reader = tenant.newUser(Tenant.OFFICE, "reservada", ARCHIVISTA);
    Json me = reader.get("/auth/me").expect(200);
    String list = "/expedientes/" + tenant.open(Rule.KEEP).id() + "/lectores";
    reader.put(list, Map.of("usuarios", List.of(me.id()))).expect(200);
    String file =
        "usuario;nombre;roles;activo\nprevia;Previa;Archivo;\n" + me.text("username") + ";;;no";

    assertThat(send(USERS + "?simular=true", file).expect(200).text("advertencias/0/motivo"))
        .contains("lista de lectores");
    Json refusal = send(USERS, file).expectProblem(422, "usuarios_invalidos");

    assertThat(refusal.each("errores", "fila")).containsExactly("3");
    assertThat(admin.all("/usuarios")).noneMatch(user -> user.text("username").equals("previa"));
  }

  @Test
  void sameFileSentTwiceAtOnceCreatesEachOfficeOnce() {
    byte[] file = "código;nombre\n91;Una\n92;Otra".getBytes(UTF_8);
    Client repeating = admin.withKey(UUID.randomUUID().toString());

    List<Reply> replies = Crowd.of(2, n -> repeating.post(OFFICES, file));

    assertThat(replies.get(0).expect(201).number("nuevos")).isEqualTo(2);
    assertThat(replies.get(1).expect(201).id()).isEqualTo(replies.get(0).json().id());
  }

  @Test
  void onlyAnAdministratorImportsAndOnlyUpToTheLimit() {
    String tooMany =
        IntStream.rangeClosed(0, 5000)
            .mapToObj(n -> "u" + n + ";Persona;Archivo\n")
            .collect(joining("", "usuario;nombre;roles\n", ""));

    assertThat(send(USERS, tooMany).expectProblem(413, "cuerpo_demasiado_grande").number("limite"))
        .isEqualTo(5000);
    for (String route : List.of(OFFICES, USERS)) {
      tenant.as(ARCHIVISTA).post(route, "código;nombre\n1;A".getBytes(UTF_8)).expectForbidden();
      tenant.as(ARCHIVISTA).get(route + "/plantilla").expectForbidden();
    }
  }

  private static Reply send(String route, String table) {
    return admin.post(route, table.getBytes(UTF_8));
  }

  private static Json office(String code) {
    return one("/dependencias", "codigo", code);
  }

  private static Json user(String username) {
    return one("/usuarios", "username", username);
  }

  private static Json one(String list, String field, String value) {
    return admin.all(list).stream()
        .filter(it -> it.text(field).equals(value))
        .findAny()
        .orElseThrow();
  }

  /** Of accounts and offices: background work writes others at any time. */
  private static long entries() {
    return tenant.as(AUDITOR).all("/auditoria").stream()
        .filter(entry -> entry.text("accion").matches("(auth|entidad)\\..*"))
        .count();
  }
}
