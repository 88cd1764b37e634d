package co.legajo.citizen.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.notification.store.TipoNotificacion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;

/** What petitioners were told. The database removes it with the radicado's text. */
@ApplicationScoped
public class AvisoStore {
  @Inject Sql sql;

  public UUID add(RadicadoId radicado, Aviso aviso) {
    UUID id = Uuids.next();
    sql.of("INSERT INTO citizen_notices VALUES (:id, :radicado, :tipo, :texto, :now)")
        .bind("id", id)
        .bind("radicado", radicado)
        .bind("tipo", aviso.tipo())
        .bind("texto", aviso.texto())
        .bind("now", aviso.avisadoAt())
        .update();
    return id;
  }

  public List<Aviso> of(RadicadoId radicado, ZoneId zone) {
    return sql.of("SELECT * FROM citizen_notices WHERE radicado_id = :id ORDER BY created_at, id")
        .bind("id", radicado)
        .list(
            row ->
                new Aviso(
                    row.time("created_at", zone),
                    row.coded("tipo", TipoNotificacion.class),
                    row.text("texto")));
  }

  /** Those of the radicados that have any. */
  public List<String> among(List<String> radicados) {
    return sql.of(
            "SELECT DISTINCT radicado_id FROM citizen_notices WHERE radicado_id = ANY (:ids::uuid[])")
        .bindAll("ids", radicados)
        .list(row -> row.text("radicado_id"));
  }

  public void delete(List<String> radicados) {
    sql.of("DELETE FROM citizen_notices WHERE radicado_id = ANY (:ids::uuid[])")
        .bindAll("ids", radicados)
        .update();
  }
}
