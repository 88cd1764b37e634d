package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.LOTE_CANCELLED;
import static co.legajo.audit.store.AuditAction.LOTE_ENDORSED;
import static co.legajo.audit.store.AuditAction.LOTE_ORDERED;
import static co.legajo.audit.store.AuditAction.LOTE_PUBLISHED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.COMITE;

import co.legajo.audit.Audit;
import co.legajo.calendar.Calendars;
import co.legajo.casefile.store.Soporte;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.Lote;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.disposal.store.PaperDestruction;
import co.legajo.disposal.store.Publication;
import co.legajo.filing.store.CustodyStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Reason;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.Valid;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** The decisions that people take on a lote. Nothing is destroyed without all of them. */
@Stateless
@UseCase
public class Lotes {
  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject ObjectionStore objections;
  @Inject CustodyStore custody;
  @Inject SettingStore settings;
  @Inject Calendars calendars;
  @Inject Windows windows;
  @Inject LoteViews views;
  @Inject Audit audit;
  @Inject Outbox outbox;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** An order to destroy; {@code papel} is needed if any of the expedientes has paper. */
  public record ExecutionOrder(@Valid @Nullable PaperDestruction papel) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public LoteView publish(LoteId id) {
    Lote lote = lotes.lock(id);
    OffsetDateTime now = clock.now();
    DisposalSetup.DisposalSettings window = DisposalSetup.DisposalSettings.read(settings);
    int days = window.diasOposicion();
    LocalDate until = calendars.current().due(now.toLocalDate(), days);
    lote.publish(new Publication(now.toInstant(), days, until), window.norma());
    audit.record(
        LOTE_PUBLISHED, id, facts().number("dias_oposicion", days).date("publicado_hasta", until));
    return views.forCaller(id);
  }

  @Purpose(OPERATE)
  @Allow(COMITE)
  public LoteView endorse(LoteId id) {
    Lote lote = lotes.lock(id);
    ObjectionWindow window = windows.of(lote.awaitingEndorsement());
    window.requireOver(clock.today());
    long open = objections.countOpen(id);
    if (open > 0) {
      throw Problem.conflict(
              "oposicion_pendiente",
              "El comité aún debe responder las oposiciones al lote (" + open + ").")
          .with("oposiciones_pendientes", open);
    }
    if (!lotes.endorse(
        lote, window.businessDays(), scope.caller().id(), clock.now(), scope.zone())) {
      throw window.stillOpen();
    }
    audit.record(
        LOTE_ENDORSED,
        id,
        facts()
            .date("plazo_efectivo_hasta", window.until())
            .number("dias_suspendidos", window.lostDays()));
    return views.forCaller(id);
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public LoteView order(LoteId id, ExecutionOrder order) {
    lotes.lock(id).order(scope.caller().id(), order.papel(), clock.instant());
    LoteView view = views.forCaller(id);
    if (view.lote().papel() == null
        && view.expedientes().stream().anyMatch(line -> line.soporte() != Soporte.ELECTRONICO)) {
      throw Problem.invalid(
          "papel",
          "el lote tiene expedientes en papel: indique responsable y metodo de su destrucción");
    }
    audit.record(LOTE_ORDERED, id);
    outbox.emit(EventType.LOTE_EXECUTION_ORDERED, id);
    return view;
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE})
  public LoteView cancel(LoteId id, Reason reason) {
    lotes.lock(id).cancel(reason.motivo());
    inventory.cancel(id);
    custody.withdrawFromCommittee(id);
    audit.record(LOTE_CANCELLED, id);
    return views.forCaller(id);
  }
}
