package co.legajo.orphans;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.RECONCILE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.ContentStore;
import co.legajo.content.SecondCopyStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.FileRowStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists an entity's stores, once a day and after a restore, for what no row names. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class OrphanSurvey {
  private static final Logger LOG = Logger.getLogger(OrphanSurvey.class.getName());
  private static final int BATCH = 1000;
  private static final String STATE = "barrido_huerfanos";

  /** An upload gets its row only when it ends, and S3 dates it from when it began. */
  private static final Duration GRACE = Duration.ofDays(1);

  @Inject ContentStore content;
  @Inject SecondCopyStore secondCopies;
  @Inject OrphanRegister register;
  @Inject FileRowStore names;
  @Inject SettingStore settings;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The day of the last listing, or else the real time of the restore that came after it. */
  public record Progress(@Nullable LocalDate day, @Nullable Instant restoredAt) {}

  /** A restore ends every upload, so files older than it are surveyed without waiting. */
  @Purpose(OPERATE)
  @Unattended
  public void runIfDue(TenantSlug tenant) {
    Progress done = new Progress(clock.today(), null);
    Progress last =
        transactions
            .get(() -> settings.read(STATE, Progress.class))
            .orElse(new Progress(null, null));
    if (!last.equals(done)) {
      Instant cutoff =
          Collections.max(
              List.of(
                  Instant.now().minus(GRACE), requireNonNullElse(last.restoredAt(), Instant.MIN)));
      register.update(setUnnamedAside(cutoff));
      transactions.run(() -> settings.write(STATE, done));
    }
  }

  /**
   * Makes a survey due. A backup holds no second copies, so fixity is to make them again and report
   * none as lost.
   */
  @Purpose(RECONCILE)
  @Unattended
  @TransactionAttribute(REQUIRED)
  public void afterRestore(TenantSlug tenant) {
    names.forgetCopies();
    settings.write(STATE, new Progress(null, Instant.now()));
  }

  /**
   * Sets aside the unnamed files written before a real time. They are not deleted, because after a
   * restore they may be the only copy. Returns every unnamed file that is now aside, or that could
   * not be moved there.
   */
  private List<FileId> setUnnamedAside(Instant cutoff) {
    TenantId tenant = scope.tenant().id();
    List<FileId> aside = new ArrayList<>();
    unnamedIn(
        secondCopies.files(),
        cutoff,
        files -> files.forEach(file -> takeOverSecondCopy(file, aside)));
    unnamedIn(content, cutoff, this::setAside);
    aside.addAll(content.listAside(tenant));
    return transactions.get(() -> names.unnamed(aside));
  }

  private void unnamedIn(ContentStore store, Instant cutoff, Consumer<List<FileId>> act) {
    TenantId tenant = scope.tenant().id();
    List<FileId> batch = new ArrayList<>();
    Runnable flush =
        () -> {
          // A file that was destroyed since it was listed has no row either.
          act.accept(
              transactions.get(() -> names.unnamed(batch)).stream()
                  .filter(file -> store.exists(tenant, file))
                  .toList());
          batch.clear();
        };
    try (Stream<ContentStore.Kept> files = store.list(tenant)) {
      files
          .filter(kept -> kept.modified().isBefore(cutoff))
          .forEachOrdered(
              kept -> {
                batch.add(kept.file());
                if (batch.size() == BATCH) {
                  flush.run();
                }
              });
    }
    flush.run();
  }

  /**
   * A second copy on its own disk can outlive the original. It is then set aside in the original's
   * place.
   */
  private void takeOverSecondCopy(FileId file, List<FileId> unreadable) {
    TenantId tenant = scope.tenant().id();
    if (!content.exists(tenant, file) && !content.isAside(tenant, file)) {
      try (InputStream bytes = secondCopies.files().open(tenant, file)) {
        content.put(tenant, file, bytes);
      } catch (IOException | UncheckedIOException | Problem e) {
        LOG.log(Level.WARNING, e, () -> "The second copy " + file.value() + " stays where it is");
        unreadable.add(file);
        return;
      }
      setAside(List.of(file));
    }
    secondCopies.files().delete(tenant, file);
  }

  /** The audit entry commits first, so that no file moves without one. */
  private void setAside(List<FileId> files) {
    TenantId tenant = scope.tenant().id();
    if (!files.isEmpty()) {
      transactions.run(
          () -> audit.record(AuditAction.FILES_SET_ASIDE, null, facts().ids("archivos", files)));
      files.forEach(file -> content.setAside(tenant, file));
      LOG.log(
          Level.WARNING,
          "Set aside {0} files that no row names, in {1}/aside",
          new Object[] {files.size(), tenant.value()});
    }
  }
}
