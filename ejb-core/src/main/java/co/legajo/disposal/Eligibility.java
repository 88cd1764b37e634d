package co.legajo.disposal;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.LoteProposing.Assessment;
import co.legajo.disposal.store.DisposalFactStore;
import co.legajo.disposal.store.DisposalFacts;
import co.legajo.disposal.store.EarlierObjection;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.Motivo;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.LinkStore;
import co.legajo.retention.store.SubserieStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies {@link Decision} to the current facts, for a proposal or for a destruction. */
@ApplicationScoped
public class Eligibility {
  @Inject DisposalFactStore disposalFacts;
  @Inject LinkStore links;
  @Inject ObjectionStore objections;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject SubserieStore subseries;
  @Inject BusinessClock clock;

  /** Locks the expedientes, and says whether each may be proposed. */
  List<Assessment> assess(List<ExpedienteId> ids) {
    expedienteAccess.lockAll(ids);
    Map<ExpedienteId, Set<RadicadoId>> shared = new HashMap<>();
    for (LinkStore.Shared link : links.sharedBy(ids)) {
      shared.computeIfAbsent(link.expediente(), id -> new LinkedHashSet<>()).add(link.radicado());
    }
    Map<ExpedienteId, EarlierObjection> spared = objections.earlier(ids, null);
    LocalDate today = clock.today();
    List<Assessment> assessments = new ArrayList<>();
    for (DisposalFacts file : disposalFacts.of(ids, null)) {
      Set<Motivo> reasons = Decision.against(file, today);
      List<RadicadoId> radicados = List.copyOf(shared.getOrDefault(file.id(), Set.of()));
      assessments.add(
          new Assessment(
              file.id(),
              file.numero(),
              reasons.isEmpty(),
              reasons,
              radicados,
              spared.get(file.id())));
    }
    return assessments;
  }

  /** The subseries is locked too, so that its rule cannot change before the commit. */
  Set<Motivo> against(Expediente locked, LoteId lote) {
    subseries.hold(locked.subserie());
    return Decision.against(disposalFacts.of(List.of(locked.id()), lote).get(0), clock.today());
  }
}
