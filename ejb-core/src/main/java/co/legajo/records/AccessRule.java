package co.legajo.records;

import static co.legajo.audit.store.AuditAction.RESTRICTED_READ;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RecordId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.PageView;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives the caller's {@link Visibility}, checks who may change a record, and audits restricted
 * reads.
 */
@ApplicationScoped
public class AccessRule {
  /** The client names its own views, so one entry must not cover its later readings for long. */
  private static final Duration LONGEST_VIEW = Duration.ofMinutes(1);

  @Inject Scope scope;
  @Inject BusinessClock clock;
  @Inject DependenciaStore offices;
  @Inject Audit audit;
  @Inject CurrentRequest request;

  public Visibility toRecords() {
    return of(scope.caller());
  }

  public Visibility of(Caller user) {
    return Visibility.of(user, clock.today());
  }

  /** An administrator sees the lines of the register, but not the documents behind them. */
  public Visibility toRegister() {
    return scope.caller().hasAny(ADMIN) ? toRecords().inEveryOffice() : toRecords();
  }

  /** Only the office that has a record now may change it: not one that had it, nor an auditor. */
  public void requireCustody(@Nullable String office, Role... exempt) {
    Caller caller = scope.caller();
    if (!caller.hasAny(exempt)
        && (office == null || !caller.worksIn(offices.withCode(office).id()))) {
      throw Problem.forbidden("Solo puede modificarlo la dependencia que lo tiene a su cargo.");
    }
  }

  public void noteRead(RecordId record, NivelAcceso level) {
    if (level != NivelAcceso.PUBLICA) {
      note(record, facts().code("nivel_acceso", level));
    }
  }

  /** What an anexo says is audited as its download is: no page view's entry covers it. */
  public void noteAnexoRead(Radicado radicado) {
    if (radicado.nivelAcceso() != NivelAcceso.PUBLICA) {
      audit.record(
          RESTRICTED_READ, radicado.id(), facts().code("nivel_acceso", radicado.nivelAcceso()));
    }
  }

  /** One entry for an inventory, which may list thousands of restricted expedientes. */
  public void noteListed(@Nullable Identifier inventory, List<ExpedienteId> restricted) {
    if (!restricted.isEmpty()) {
      note(inventory, facts().ids("expedientes", restricted));
    }
  }

  /** The requests that fill one page share one entry for each record. */
  private void note(@Nullable Identifier read, Facts facts) {
    PageView view = request.view();
    if (view == null) {
      audit.record(RESTRICTED_READ, read, facts);
    } else {
      audit.recordOnceIn(LONGEST_VIEW, RESTRICTED_READ, read, facts.id("vista", view));
    }
  }
}
