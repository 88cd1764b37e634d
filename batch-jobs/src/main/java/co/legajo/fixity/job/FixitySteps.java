package co.legajo.fixity.job;

import co.legajo.damage.store.StoredCopy;
import co.legajo.fixity.Fixity;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import co.legajo.worm.store.CopyId;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The steps of fixity.xml. */
public interface FixitySteps {
  @BatchArtifact
  class RepairStep extends JobStep<CopyId> {
    @Inject
    RepairStep(Fixity fixity) {
      super(fixity::damagedSince, turn -> fixity.examine(turn.tenant(), turn.item()));
    }

    /** It ignores its checkpoint, since the next step may have found damage since. */
    @Override
    public void open(@Nullable Serializable checkpoint) {
      super.open(null);
    }
  }

  @BatchArtifact
  class RereadingStep extends JobStep<Runnable> {
    @Inject
    RereadingStep(Fixity fixity) {
      super((tenant, since) -> itemsIn(tenant, since, fixity), turn -> turn.item().run());
    }

    /** A batch is fetched at its turn, from where the last one ended, and kept for a retry. */
    private static List<Runnable> itemsIn(TenantSlug tenant, Instant since, Fixity fixity) {
      AtomicReference<@Nullable StoredCopy> last = new AtomicReference<>();
      List<Runnable> items = new ArrayList<>();
      for (int left = fixity.batches(tenant, since); left > 0; left--) {
        List<StoredCopy> copies = new ArrayList<>();
        items.add(
            () -> {
              if (copies.isEmpty()) {
                copies.addAll(fixity.nextBatch(tenant, since, last.get()));
              }
              if (!copies.isEmpty()) {
                last.set(copies.get(copies.size() - 1));
                fixity.check(tenant, copies);
              }
            });
      }
      items.add(() -> fixity.conclude(tenant));
      return items;
    }
  }
}
