package co.legajo.organization;

import co.legajo.correspondence.OpenWork;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.organization.ImportPlan.Affected;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.Set;

/** The open work of those from whom an import takes access. Call it outside any transaction. */
@ApplicationScoped
public class AffectedWork {
  @Inject OpenWork work;
  @Inject WorkRelease release;
  @Inject AccountStore accounts;
  @Inject Transactions transactions;

  void warnOf(ImportPlan plan) {
    Set<AccountId> seen = new HashSet<>();
    transactions.run(
        () -> plan.affected().stream().filter(one -> seen.add(one.user())).forEach(this::warn));
  }

  /** Once the import has committed. */
  void release(ImportPlan plan) {
    release.from(plan.affected().stream().map(Affected::user).distinct().toList());
  }

  private void warn(Affected affected) {
    int tasks = work.of(affected.user()).size();
    if (tasks > 0) {
      String warning =
          "%s tiene %s %s. Lo que ya no pueda atender vuelve a su dependencia; para dárselo a otra persona, traspáselo antes en Usuarios."
              .formatted(
                  accounts.view(affected.user()).nombre(),
                  tasks,
                  tasks == 1 ? "pendiente" : "pendientes");
      affected.row().warn(affected.column(), warning);
    }
  }
}
