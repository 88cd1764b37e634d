package co.legajo.paper;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.paper.store.PaperDescription;
import co.legajo.paper.store.PaperStore;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteText;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Soporte;
import co.legajo.records.store.Visibility;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;

/** Corrects the dates of a file's paper, and an imported file's title, without reopening it. */
@Stateless
@UseCase
public class PaperAmendments {
  @Inject PaperStore papers;
  @Inject ExpedienteStore expedientes;
  @Inject SubserieStore subseries;
  @Inject ExpedienteAccess expedienteAccess;

  @Inject History history;
  @Inject InventoryStore lotes;
  @Inject TransferStore transfers;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public PaperDescription get(ExpedienteId id) {
    expedienteAccess.read(id);
    return papers.of(id);
  }

  /** An imported file's retention runs from its final date, as corrected, and never from today. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public PaperDescription correct(ExpedienteId id, PaperCorrection correction) {
    Expediente expediente = expedienteAccess.take(id);
    expediente.requireIntact();
    ExpedienteView file = expedientes.view(id, Visibility.ALL);
    if (file.soporte() == Soporte.ELECTRONICO) {
      throw Problem.conflict(
          "expediente_sin_papel", "El expediente " + file.numero() + " no tiene papel.");
    }
    PaperDescription before = papers.of(id);
    PaperDescription after = correction.applyTo(before, clock.today());
    if (after.equals(before)) {
      return before;
    }
    if (after.importado()) {
      expediente.redate(after.fechaInicial(), after.fechaFinal(), subseries.get(file.subserieId()));
    } else if (!after.nombre().equals(before.nombre())) {
      expediente.requireOpen();
    }
    papers.date(id, after);
    expedientes.save(
        id,
        new ExpedienteText(
            after.nombre(),
            file.descripcion(),
            file.fundamento(),
            file.caja(),
            file.carpeta(),
            file.ownUbicacion(),
            file.folios()));
    LocalDate retainedUntil = expediente.retainedUntil().orElse(null);
    FieldEdits changes = FieldEdits.because(correction.motivo());
    changes.note("nombre", before.nombre(), after.nombre());
    changes.note("fecha_inicial", before.fechaInicial(), after.fechaInicial());
    changes.note("fecha_final", before.fechaFinal(), after.fechaFinal());
    changes.note("retener_hasta", file.retenerHasta(), retainedUntil);
    history.record(EXPEDIENTE_UPDATED, id, facts().date("retener_hasta", retainedUntil), changes);
    // So that its paper is neither destroyed nor received under an outdated description.
    lotes.followCorrection(id);
    transfers.redescribe(id);
    return after;
  }
}
