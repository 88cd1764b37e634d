package co.legajo.disposal;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.DisposalFactStore;
import co.legajo.disposal.store.DisposalFacts;
import co.legajo.disposal.store.InventoryLine;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.LoteSummary;
import co.legajo.disposal.store.Motivo;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.Fuid;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.AccessRule;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts together what is shown of a lote. */
@ApplicationScoped
public class LotePresenter {
  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject DisposalFactStore disposalFacts;
  @Inject ObjectionStore objections;
  @Inject DependenciaStore offices;
  @Inject ObjectionWindowCalculator windows;
  @Inject AccessRule access;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  LoteView forCaller(LoteId id) {
    LoteView view = forStaff(id, scope.caller().clearance());
    access.noteListed(
        id,
        view.expedientes().stream().filter(line -> line.linea().showsTitle()),
        InventoryLine::id,
        InventoryLine::nivelAcceso);
    return view;
  }

  /** With every restricted or masked title hidden. */
  LoteView forPublic(LoteId id) {
    return of(id, inventory.publicLines(id));
  }

  /** With what would keep each expediente today, by the rule that destruction applies. */
  LoteView forStaff(LoteId id, NivelAcceso clearance) {
    LocalDate today = clock.today();
    Map<ExpedienteId, List<Motivo>> impediments =
        disposalFacts.of(inventory.unfinished(id), id).stream()
            .collect(
                Collectors.toMap(
                    DisposalFacts::id, file -> List.copyOf(Decision.against(file, today))));
    return of(
        id,
        inventory.lines(
            id,
            access.toRecords().clearedFor(clearance),
            impediments,
            objections.earlier(inventory.all(id), id)));
  }

  Fuid form() {
    return new Fuid(scope.tenant().nombre(), offices.names());
  }

  private LoteView of(LoteId id, List<InventoryLine> lines) {
    LoteSummary lote = lotes.summary(id);
    Optional<ObjectionWindow> window = lote.publication().map(windows::of);
    return new LoteView(
        lote,
        window.map(ObjectionWindow::until).orElse(null),
        window.map(ObjectionWindow::lostDays).orElse(0),
        window.map(ObjectionWindow::businessDays).orElse(List.of()),
        window.map(ObjectionWindow::lost).orElse(List.of()),
        (int) lines.stream().filter(InventoryLine::due).count(),
        lines);
  }
}
