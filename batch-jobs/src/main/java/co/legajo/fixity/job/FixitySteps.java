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
import org.jspecify.annotations.Nullable;

/** The steps of fixity.xml. */
public interface FixitySteps {
  @BatchArtifact
  class RepairStep extends JobStep<CopyId> {
    @Inject
    RepairStep(Fixity fixity) {
      super(fixity::damagedSince, turn -> fixity.examine(turn.tenant(), turn.item()));
    }

    /** A restart repeats this step in every entity, because rereading may have found new damage. */
    @Override
    public void open(@Nullable Serializable checkpoint) {
      super.open(null);
    }
  }

  @BatchArtifact
  class RereadingStep extends JobStep<Rereading> {
    @Inject
    RereadingStep(Fixity fixity) {
      super(
          (tenant, since) -> itemsIn(tenant, since, fixity),
          turn -> turn.item().doIn(turn.tenant(), fixity));
    }

    @Override
    protected boolean yieldsToRequests() {
      return true;
    }

    private static List<Rereading> itemsIn(TenantSlug tenant, Instant since, Fixity fixity) {
      List<Rereading> items = new ArrayList<>();
      Cursor cursor = new Cursor(since);
      for (int left = fixity.batches(tenant, since); left > 0; left--) {
        items.add(new Batch(cursor));
      }
      items.add(new Totals());
      return items;
    }
  }

  /** An item of the rereading step. */
  sealed interface Rereading {
    void doIn(TenantSlug tenant, Fixity fixity);
  }

  /** Its copies are fetched at its turn, and kept for a retry. */
  final class Batch implements Rereading {
    private final Cursor cursor;
    private List<StoredCopy> copies = List.of();

    private Batch(Cursor cursor) {
      this.cursor = cursor;
    }

    @Override
    public void doIn(TenantSlug tenant, Fixity fixity) {
      if (copies.isEmpty()) {
        copies = fixity.nextBatch(tenant, cursor.since, cursor.last);
      }
      if (!copies.isEmpty()) {
        cursor.last = copies.get(copies.size() - 1);
        fixity.check(tenant, copies);
      }
    }
  }

  /** The last item of an entity. */
  record Totals() implements Rereading {
    @Override
    public void doIn(TenantSlug tenant, Fixity fixity) {
      fixity.conclude(tenant);
    }
  }

  /** Where an entity's last batch ended. */
  final class Cursor {
    private final Instant since;
    private @Nullable StoredCopy last;

    private Cursor(Instant since) {
      this.since = since;
    }
  }
}
