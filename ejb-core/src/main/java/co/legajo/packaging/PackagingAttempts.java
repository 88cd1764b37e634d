package co.legajo.packaging;

import static co.legajo.audit.store.AuditAction.AIP_CREATED;
import static co.legajo.audit.store.AuditAction.AIP_EXHAUSTED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.PRESERVE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.aip.store.Aip;
import co.legajo.aip.store.AipStore;
import co.legajo.audit.Audit;
import co.legajo.fixity.CopyLocations;
import co.legajo.kernel.Failures;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.protection.ExpedienteProtection;
import co.legajo.protection.WormUpload;
import co.legajo.records.store.IndexId;
import co.legajo.tenant.Transactions;
import co.legajo.worm.store.WormObject;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Makes the package of each sealed index, with a bounded number of tries. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class PackagingAttempts {
  public static final String JOB = "aip-packaging";

  @Inject AipStore aips;
  @Inject PackagePlanner planner;
  @Inject ExpedienteProtection protection;
  @Inject WormUpload wormUpload;
  @Inject CopyLocations sources;
  @Inject Transactions transactions;
  @Inject Outbox outbox;
  @Inject Audit audit;

  @Inject
  @ConfigProperty(name = "legajo.aip.attempts", defaultValue = "5")
  int attempts;

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public List<IndexId> due(TenantSlug tenant) {
    return transactions.get(() -> aips.due(null));
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void pack(TenantSlug tenant, IndexId index) {
    try {
      planner.fixParts(index);
      store(index);
    } catch (RuntimeException e) {
      if (!Failures.isTransient(e)) {
        transactions.run(() -> aips.ifDue(index).ifPresent(aip -> count(aip, Failures.codeOf(e))));
      }
      throw e;
    }
    transactions.run(
        () -> aips.files(index).forEach(file -> outbox.emit(EventType.SECOND_COPY_DUE, file)));
  }

  /** Two transactions, so that the expediente is not locked while the bytes are sent. */
  private void store(IndexId index) {
    Optional<LocalDate> lastDay =
        transactions.get(
            () -> aips.ifDue(index).map(aip -> protection.lastLockedDay(aip.expediente())));
    lastDay.ifPresent(
        day -> transactions.run(() -> aips.lockIfDue(index).ifPresent(aip -> store(aip, day))));
  }

  private void store(Aip aip, LocalDate lastDay) {
    WormObject object = aip.object();
    if (object != null) {
      wormUpload.put(
          aip.expediente(), object, sources.rebuilt(object, aips.parts(aip.index())), lastDay);
      aips.stored(aip.index());
      audit.record(
          AIP_CREATED,
          aip.expediente(),
          facts()
              .id("indice_id", aip.index())
              .id("objeto_id", object.id())
              .number("tamano", object.tamano()));
    }
  }

  private void count(Aip aip, String code) {
    if (aips.failed(aip.index(), code, attempts)) {
      audit.record(
          AIP_EXHAUSTED,
          aip.expediente(),
          facts()
              .id("indice_id", aip.index())
              .number("intentos", attempts)
              .code("error", () -> code));
    }
  }
}
