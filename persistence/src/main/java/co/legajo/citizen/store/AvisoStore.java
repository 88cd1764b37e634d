package co.legajo.citizen.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;

/** What petitioners were told. The database removes it with the radicado's text. */
@ApplicationScoped
public class AvisoStore {
  @Inject Sql sql;

  public UUID add(RadicadoId radicado, Aviso aviso) {
    UUID id = Uuids.next();
    sql.of("INSERT INTO citizen_notices VALUES (:id, :radicado, :tipo, :texto, :avisadoAt)")
        .bind("id", id)
        .bind("radicado", radicado)
        .bindFields(aviso)
        .update();
    return id;
  }

  public List<Aviso> of(RadicadoId radicado) {
    return sql.of(
            "SELECT *, created_at AS avisado_at FROM citizen_notices WHERE radicado_id = :id ORDER BY created_at, id")
        .bind("id", radicado)
        .list(Aviso.class);
  }
}
