package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.OBJECTION_FILED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.COMITE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.EstadoLote;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Files objections. It locks the lote, so that none arrives while the lote is being endorsed. */
@ApplicationScoped
public class ObjectionIntake {
  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject ObjectionStore objections;
  @Inject CustodyStore custody;
  @Inject Notifier notifier;
  @Inject Audit audit;

  /** One that names no expediente is against them all, which is stored as an empty list. */
  public void receive(Radicado radicado, LoteId id, @Nullable List<ExpedienteId> expedientes) {
    Lote lote =
        lotes
            .lockIfAny(id)
            .filter(Lote::everPublished)
            .orElseThrow(
                () -> Problem.invalid("lote_id", "no hay un aviso de eliminación con ese id"));
    if (lote.estado() != EstadoLote.PUBLICADO) {
      throw Problem.conflict(
          "oposicion_extemporanea",
          "El lote ya fue avalado o cancelado. Puede presentar su solicitud como una petición.");
    }
    List<ExpedienteId> named =
        requireNonNullElse(expedientes, List.<ExpedienteId>of()).stream().distinct().toList();
    if (!named.isEmpty() && !Set.copyOf(inventory.all(lote.id())).containsAll(named)) {
      throw Problem.invalid("expedientes", "deben estar en el inventario del lote");
    }

    objections.add(lote.id(), radicado.id(), named);
    custody.showToCommittee(List.of(radicado.id()), radicado.id());
    audit.record(OBJECTION_FILED, lote.id(), facts().id("radicado_id", radicado.id()));
    notifier.toStaff(
        COMITE,
        radicado.nivelAcceso(),
        new Message(
            TipoNotificacion.OPOSICION_RECIBIDA,
            radicado.id(),
            "Oposición al lote " + lote.numero(),
            "El radicado "
                + radicado.numero()
                + " se opone al lote "
                + lote.numero()
                + ", que no se puede avalar hasta que el comité responda."));
  }
}
