package co.legajo.it.identity;

import static co.legajo.it.client.Role.ADMIN;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.boot.OutsideServicesTest;
import co.legajo.it.client.Client;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NoMailServerIT extends OutsideServicesTest {
  @Test
  void administratorHandsOverTheLink() {
    Tenant tenant = platform.newTenant();
    Client admin = tenant.as(ADMIN);
    Client anonymous = platform.visitor();
    Map<String, Object> user =
        Map.of(
            "username",
            "eva",
            "nombre",
            "Eva",
            "email",
            "eva@example.org",
            "roles",
            List.of(ADMIN));
    String id = admin.post("/usuarios", user).expect(201).id();
    assertThat(anonymous.get("/auth/enlace").expect(200).text("por_correo")).isEqualTo("false");
    assertThat(admin.get("/credenciales").expect(200).find("usuarios", "id", id).text("enlace"))
        .isEqualTo("sin_enlace");
    admin.post("/credenciales/" + id + "/correo").expectProblem(409, "sin_correo");

    String link = admin.post("/credenciales/" + id + "/enlace").expect(200).text("enlace");
    anonymous.post("/auth/enlace", Map.of("tenant", tenant.slug(), "username", "eva")).expect(204);

    anonymous
        .post(
            "/auth/enlace/uso",
            Map.of("token", link.replaceAll(".*/", ""), "password", Tenant.PASSWORD))
        .expect(204);
    tenant.login("eva", Tenant.PASSWORD).expect(200);
  }
}
