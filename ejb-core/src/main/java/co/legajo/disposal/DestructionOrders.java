package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.DESTRUCTION_OMITTED;
import static co.legajo.audit.store.AuditAction.LOTE_ORDERED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.disposal.store.InventoryLine;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.PaperDestruction;
import co.legajo.disposal.store.Resultado;
import co.legajo.identity.StepUp;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.Soporte;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** An archivist's order to destroy an endorsed lote. */
@Stateless
@UseCase
public class DestructionOrders {
  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject LotePresenter views;
  @Inject StepUp stepUp;
  @Inject Audit audit;
  @Inject Outbox outbox;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /**
   * An order to destroy. {@code papel} is needed if any of the expedientes that go has paper.
   * {@code porEliminar} is how many the archivist was shown.
   */
  public record ExecutionOrder(
      @Valid @Nullable PaperDestruction papel, @Min(0) @Nullable Integer porEliminar) {}

  /** An expediente that is protected now is left out for good, even if its hold is then lifted. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public LoteView order(LoteId id, ExecutionOrder order) {
    Lote lote = lotes.lock(id);
    stepUp.requireForDestruction();
    boolean awaited = lote.awaitsOrder();
    lote.order(scope.caller().id(), order.papel(), clock.instant());
    LoteView view = views.forStaff(id, NivelAcceso.PUBLICA);
    if (awaited) {
      requireAsShown(order, view);
      view.expedientes().stream()
          .filter(line -> !line.impedimentos().isEmpty())
          // If its destruction has begun, only Destruction can record what is gone.
          .filter(line -> inventory.progress(id, line.id()).intention() == null)
          .forEach(line -> leaveOut(id, line));
    }
    if (view.lote().papel() == null
        && view.expedientes().stream()
            .anyMatch(line -> line.due() && line.linea().soporte() != Soporte.ELECTRONICO)) {
      throw Problem.invalid(
          "papel",
          "el lote tiene expedientes en papel: indique quién los destruye y con qué método");
    }
    audit.record(LOTE_ORDERED, id);
    outbox.emit(EventType.LOTE_EXECUTION_ORDERED, id);
    return views.forCaller(id);
  }

  private static void requireAsShown(ExecutionOrder order, LoteView view) {
    if (order.porEliminar() != null && order.porEliminar() != view.porEliminar()) {
      throw Problem.conflict(
              "lote_cambiado",
              "El lote cambió: los expedientes por eliminar son ahora "
                  + view.porEliminar()
                  + ". Revise el inventario antes de dar la orden.")
          .with("por_eliminar", view.porEliminar());
    }
  }

  private void leaveOut(LoteId lote, InventoryLine line) {
    inventory.settle(lote, line.id(), Resultado.OMITIDO, line.impedimentos());
    audit.record(
        DESTRUCTION_OMITTED,
        line.id(),
        facts().id("lote_id", lote).codes("motivos", line.impedimentos()));
  }
}
