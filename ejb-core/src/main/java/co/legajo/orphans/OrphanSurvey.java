package co.legajo.orphans;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.RECONCILE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static jakarta.ejb.TransactionAttributeType.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.UnnamedFiles;
import co.legajo.content.store.FileRowStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists an entity's stores, once a day and after a restore, for what no row names. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class OrphanSurvey {
  private static final String STATE = "barrido_huerfanos";

  /** An upload gets its row only when it ends, and S3 dates it from when it began. */
  private static final Duration GRACE = Duration.ofDays(1);

  @Inject UnnamedFiles unnamed;
  @Inject OrphanRegister register;
  @Inject FileRowStore files;
  @Inject SettingStore settings;
  @Inject Transactions transactions;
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
      register.update(unnamed.setAside(cutoff));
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
    files.forgetCopies();
    settings.write(STATE, new Progress(null, Instant.now()));
  }
}
