package co.legajo.lending;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.casefile.store.LoanStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.ExpedienteStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;

/** Chases a loan on the first day that it is overdue, and then once a week. */
@Stateless
@UseCase
public class LoanChasing {
  private static final int DAYS_BETWEEN = 7;

  @Inject LoanStore loans;
  @Inject ExpedienteStore expedientes;
  @Inject LoanNotices notices;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Unattended
  public List<ExpedienteId> pending(TenantSlug tenant) {
    return loans.toChase(aWeekAgo());
  }

  @Purpose(OPERATE)
  @Unattended
  public void chase(TenantSlug tenant, ExpedienteId file) {
    if (expedientes.lock(file).estado() != EstadoExpediente.ELIMINADO) {
      loans.chase(file, aWeekAgo()).ifPresent(loan -> notices.overdue(file, loan));
    }
  }

  private LocalDate aWeekAgo() {
    return clock.today().minusDays(DAYS_BETWEEN);
  }
}
