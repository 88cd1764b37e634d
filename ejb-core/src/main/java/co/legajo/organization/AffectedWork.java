package co.legajo.organization;

import co.legajo.correspondence.OpenWork;
import co.legajo.correspondence.store.Duty;
import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Ausencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.organization.ImportPlan.Affected;
import co.legajo.records.LastReaders;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The open work of those from whom an import takes access. Call it outside any transaction. */
@ApplicationScoped
public class AffectedWork {
  @Inject OpenWork work;
  @Inject AbsenceStore absences;
  @Inject LastReaders lastReaders;
  @Inject AccountStore accounts;
  @Inject Transactions transactions;

  void warnOf(ImportPlan plan) {
    Set<AccountId> seen = new HashSet<>();
    transactions.run(
        () -> plan.affected().stream().filter(one -> seen.add(one.user())).forEach(this::warn));
  }

  /** Once the import has committed. */
  void release() {
    work.releaseAll();
  }

  private void warn(Affected affected) {
    AccountId user = affected.user();
    List<Duty> duties = work.of(user);
    List<String> warnings = new ArrayList<>();
    if (!duties.isEmpty()) {
      warnings.add(
          "tiene %s %s. Los trámites que ya no pueda atender vuelven a su dependencia%s; para dárselos a otra persona, traspáselos antes en Usuarios."
              .formatted(
                  duties.size(),
                  duties.size() == 1 ? "pendiente" : "pendientes",
                  duties.stream().anyMatch(duty -> duty.papel() == Duty.Papel.SOLICITUD)
                      ? ", y sus solicitudes internas quedan detenidas"
                      : ""));
    }
    for (Ausencia absence : absences.coveredBy(user)) {
      warnings.add(
          "reemplaza a "
              + absence.usuario()
              + ". Si ya no puede hacerlo, esa ausencia termina y hay que nombrar otro reemplazo.");
    }
    if (!lastReaders.of(user).isEmpty()) {
      warnings.add(
          "es la última persona de una lista de lectores. Si el cambio le impide leerla, no se importará nada: hágalo en Usuarios, con un sucesor.");
    }
    warnings.forEach(
        warning ->
            affected.row().warn(affected.column(), accounts.view(user).nombre() + " " + warning));
  }
}
