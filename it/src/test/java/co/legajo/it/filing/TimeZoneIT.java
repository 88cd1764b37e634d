package co.legajo.it.filing;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

class TimeZoneIT extends FeatureTest {
  @Test
  void timesAndDaysAreThoseOfTheEntitysZone() throws Exception {
    Tenant consulate = newTenant();
    try (var database = Database.asSuperuser(server())) {
      database.run("UPDATE tenants SET zona = 'Asia/Tokyo' WHERE slug = '%s'", consulate.slug());
    }
    LocalDate inBogota = consulate.clock().today().plusDays(1);
    LocalDate inTokyo = inBogota.plusDays(1);
    consulate.clock().moveTo(inBogota.atTime(20, 0));

    Json radicado = consulate.file();
    Json expediente = consulate.closed(Rule.KEEP, radicado);

    Client archivist = consulate.as(Role.ARCHIVISTA);
    Json read = archivist.get("/radicados/" + radicado.id()).expect(200);
    assertThat(read.time("radicado_at").getOffset()).isEqualTo(ZoneOffset.ofHours(9));
    assertThat(archivist.all("/radicados?hasta=" + inBogota)).isEmpty();
    assertThat(archivist.all("/radicados?desde=" + inTokyo)).hasSize(1);
    assertThat(expediente.date("fecha_cierre")).isEqualTo(inTokyo);
  }
}
