package co.legajo.it.organization;

import static co.legajo.it.client.Role.ADMIN;
import static co.legajo.it.client.Role.RADICADOR;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Tenant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SetupChecklistIT extends FeatureTest {
  private final Town town = new Town(newTenant());

  @Test
  void stepsFollowWhatTheEntityHasAndEndWithTheLastThatIsNeeded() {
    Tenant tenant = town.tenant();
    assertThat(pending())
        .containsExactly(
            "radicador",
            "funcionario",
            "jefes",
            "firmante",
            "ventanilla",
            "aviso_de_datos",
            "primer_radicado");
    assertThat(step("primer_radicado").texts("responsables")).isEmpty();

    tenant.petition();
    Json top = town.office();
    Town.Person officer = town.officer(top);
    tenant.as(RADICADOR).get("/puesta-en-marcha").expectForbidden();
    assertThat(pending()).contains("firmante", "primer_radicado").doesNotContain("funcionario");
    assertThat(step("primer_radicado").texts("responsables")).containsExactly("Persona ficticia");
    assertThat(step("jefes").texts("faltan"))
        .containsExactly("Oficina 100", "Oficina 200", top.text("nombre"));

    tenant.file();
    town.change(top, "jefe", officer.id()).expect(200);
    town.admin().put("/configuracion/ventanilla", Map.of("dependencia", Tenant.OFFICE)).expect(200);
    assertThat(pending()).containsExactly("jefes", "aviso_de_datos");

    town.admin().all("/dependencias").stream()
        .filter(office -> Town.codeOf(office).matches("[12]00"))
        .forEach(office -> town.change(office, "padre", Town.codeOf(top)).expect(200));
    assertThat(checklist()).hasToString("{\"terminada\":true,\"pasos\":[]}");
  }

  @Test
  void entityThatHasLongBeenFilingHasNoneWhateverItLacks() {
    Tenant tenant = town.tenant();
    tenant.file();
    assertThat(pending()).contains("jefes");

    tenant.clock().movePast(tenant.clock().today().plusDays(30));

    assertThat(checklist().text("terminada")).isEqualTo("true");
  }

  private Json checklist() {
    return town.tenant().as(ADMIN).get("/puesta-en-marcha").expect(200);
  }

  private Json step(String name) {
    return checklist().find("pasos", "paso", name);
  }

  private List<String> pending() {
    return checklist().list("pasos").stream()
        .filter(step -> step.text("hecho").equals("false"))
        .map(step -> step.text("paso"))
        .toList();
  }
}
