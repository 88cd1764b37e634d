package co.legajo.postal.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.postal.store.Shipment.ShipmentEvent;
import co.legajo.postal.store.Shipment.ShipmentHead;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Shipments and their history. */
@ApplicationScoped
public class ShipmentStore {
  @Inject Sql sql;

  /** Gives nothing if the operator has a shipment with that tracking number already. */
  public Optional<ShipmentHead> add(RadicadoId radicado, String operador, String guia) {
    return sql.of(
            """
            WITH trace AS (INSERT INTO shipments (id, radicado_id) VALUES (:id, :radicado))
            INSERT INTO shipment_contents (id, radicado_id, operador, guia, estado)
            VALUES (:id, :radicado, :operador, :guia, 'registrado')
            ON CONFLICT (operador, guia) DO NOTHING
            RETURNING *
            """)
        .bind("id", Uuids.next())
        .bind("radicado", radicado)
        .bind("operador", operador)
        .bind("guia", guia)
        .first(ShipmentHead.class);
  }

  /** Also of a shipment that has been destroyed. */
  public Optional<RadicadoId> radicadoOf(ShipmentId id) {
    return sql.of("SELECT radicado_id FROM shipments WHERE id = :id")
        .bind("id", id)
        .first(row -> new RadicadoId(row.uuid("radicado_id")));
  }

  public Optional<ShipmentHead> find(ShipmentId id) {
    return sql.of("SELECT * FROM shipment_contents WHERE id = :id")
        .bind("id", id)
        .first(ShipmentHead.class);
  }

  public Optional<ShipmentHead> lock(String operador, String guia) {
    return sql.of(
            "SELECT * FROM shipment_contents WHERE operador = :operador AND guia = :guia FOR NO KEY UPDATE")
        .bind("operador", operador)
        .bind("guia", guia)
        .first(ShipmentHead.class);
  }

  public Page<ShipmentHead> page(RadicadoId radicado, PageRequest page) {
    return sql.of(
            "SELECT * FROM shipment_contents WHERE radicado_id = :radicado AND {filters} ORDER BY id LIMIT :limit")
        .bind("radicado", radicado)
        .filter("id > :after", "after", page.afterId())
        .page(page, "id", ShipmentHead.class);
  }

  /** The earliest that has not come back. */
  public Optional<ShipmentHead> firstUnderWay(RadicadoId radicado) {
    return sql.of(
            "SELECT * FROM shipment_contents WHERE radicado_id = :radicado AND estado NOT IN ('devuelto', 'fallido') ORDER BY id LIMIT 1")
        .bind("radicado", radicado)
        .first(ShipmentHead.class);
  }

  public Shipment withHistory(ShipmentHead head) {
    List<ShipmentEvent> history =
        sql.of("SELECT * FROM shipment_events WHERE shipment_id = :id ORDER BY ts, seq")
            .bind("id", head.id())
            .list(ShipmentEvent.class);
    return new Shipment(
        head.id(), head.radicadoId(), head.operador(), head.guia(), head.estado(), history);
  }

  public void move(ShipmentId id, EstadoEnvio estado) {
    sql.of("UPDATE shipment_contents SET estado = :estado WHERE id = :id")
        .bind("id", id)
        .bind("estado", estado)
        .update();
  }

  public void append(ShipmentHead shipment, ShipmentEvent event) {
    sql.of(
            """
            INSERT INTO shipment_events (shipment_id, operador, event_id, ts, estado, resultado, ocurrido_operador_at)
            VALUES (:id, :operador, :eventId, :ts, :estado, :resultado, :ocurridoOperadorAt)
            """)
        .bindFields(event)
        .bind("id", shipment.id())
        .bind("operador", shipment.operador())
        .update();
  }

  public boolean hasEvent(String operador, String eventId) {
    return sql.of("SELECT FROM shipment_events WHERE operador = :operador AND event_id = :event")
        .bind("operador", operador)
        .bind("event", eventId)
        .any();
  }

  public List<ShipmentId> idsOf(Collection<RadicadoId> radicados) {
    return sql.of("SELECT id FROM shipments WHERE radicado_id = ANY (:ids::uuid[])")
        .bindAll("ids", radicados)
        .ids("id", ShipmentId::new);
  }
}
