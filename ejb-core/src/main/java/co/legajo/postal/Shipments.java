package co.legajo.postal;

import static co.legajo.audit.store.AuditAction.SHIPMENT_CREATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.audit.Audit;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.postal.store.CallbackStatus;
import co.legajo.postal.store.OperatorStore;
import co.legajo.postal.store.Shipment;
import co.legajo.postal.store.Shipment.ShipmentEvent;
import co.legajo.postal.store.Shipment.ShipmentHead;
import co.legajo.postal.store.ShipmentId;
import co.legajo.postal.store.ShipmentStore;
import co.legajo.records.AccessRule;
import co.legajo.records.store.RadicadoStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;

/** Registering and reading shipments. Whoever may see a radicado may see its shipments. */
@Stateless
@UseCase
public class Shipments {
  @Inject ShipmentStore shipments;
  @Inject OperatorStore operators;
  @Inject RadicadoStore radicados;
  @Inject AccessRule access;
  @Inject Audit audit;
  @Inject Outbox outbox;
  @Inject BusinessClock clock;

  /** A radicado that has been handed to an operator, which gave it a tracking number. */
  public record NewShipment(
      @NotNull RadicadoId radicadoId,
      @NotBlank String operador,
      @NotBlank @Size(max = CallbackBody.LONGEST_TEXT) String guia) {}

  /** Whose shipments to list. */
  public record ShipmentFilter(@NotNull RadicadoId radicadoId) {}

  @Purpose(OPERATE)
  @Allow(RADICADOR)
  @Idempotent
  public Shipment register(NewShipment request) {
    radicados.lock(List.of(request.radicadoId()));
    radicados.get(request.radicadoId(), access.toRecords()).requireNotAnnulled();
    if (operators.find(request.operador()).isEmpty()) {
      throw Problem.invalid("operador", "no es un operador postal de la entidad");
    }
    ShipmentHead shipment =
        shipments
            .add(request.radicadoId(), request.operador(), request.guia().strip())
            .orElseThrow(
                () ->
                    Problem.conflict(
                        "guia_existente", "Ya hay un envío de ese operador con esa guía."));
    shipments.append(
        shipment,
        new ShipmentEvent(clock.now(), shipment.estado(), CallbackStatus.APPLIED, null, null));
    audit.record(SHIPMENT_CREATED, shipment.id(), facts().id("radicado_id", shipment.radicadoId()));
    outbox.emit(EventType.SHIPMENT_CREATED, shipment.id());
    return shipments.withHistory(shipment);
  }

  @Purpose(OPERATE)
  @Allow
  public Shipment get(ShipmentId id) {
    read(shipments.radicadoOf(id).orElseThrow(Problem::notFound));
    return shipments.withHistory(shipments.find(id).orElseThrow(Problem::notFound));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Shipment> list(ShipmentFilter filter, PageRequest page) {
    read(filter.radicadoId());
    return shipments.page(filter.radicadoId(), page).map(head -> shipments.withHistory(head));
  }

  private void read(RadicadoId id) {
    access.noteRead(id, radicados.get(id, access.toRecords()).nivelAcceso());
  }
}
