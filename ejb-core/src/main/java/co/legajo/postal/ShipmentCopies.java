package co.legajo.postal;

import co.legajo.content.RowCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** Shipments, since a tracking number leads to a person and a raw callback may name one. */
@ApplicationScoped
public class ShipmentCopies extends RowCopies {
  public ShipmentCopies() {
    super(
        "envios",
        Stage.DERIVED,
        "shipment_contents",
        "id",
        "shipment_events",
        "deferred_callbacks");
  }
}
