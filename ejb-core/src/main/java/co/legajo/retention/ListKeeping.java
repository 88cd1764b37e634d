package co.legajo.retention;

import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.store.LineageStore;
import co.legajo.retention.store.LineageStore.Listed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;

/**
 * Keeps an edit of a draft from leaving a list of readers with no subseries. One that another
 * version still has is settled when the draft comes into force.
 */
@ApplicationScoped
public class ListKeeping {
  @Inject LineageStore lineages;
  @Inject AccountStore accounts;

  void through(Runnable edit) {
    // Whoever names readers takes this lock.
    accounts.lockAll();
    List<Listed> lists = lineages.listed(null);
    edit.run();
    List<UUID> gone = lineages.gone(lists.stream().map(Listed::lineage).toList());
    for (Listed list : lists) {
      if (gone.contains(list.lineage())) {
        throw Problem.conflict(
            "lectores_sin_sucesora",
            ("La subserie «%s» tiene lectores y solo existe en este borrador, así que los perdería."
                    + " Uno de ellos debe levantar la lista primero; después podrá designarlos de nuevo.")
                .formatted(list.subserie()));
      }
    }
  }
}
