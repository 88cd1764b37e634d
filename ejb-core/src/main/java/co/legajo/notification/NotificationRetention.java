package co.legajo.notification;

import static co.legajo.audit.store.AuditAction.NOTIFICATIONS_PURGED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.Intent.PRESERVE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.audit.SettingChanges;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.notification.store.NotificationStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.time.Instant;

/**
 * How long notifications are kept. They are not legal notice of an act, so none is kept for good.
 */
@Stateless
@UseCase
public class NotificationRetention {
  public static final String JOB = "notification-purge";
  private static final String GROUP = "notificaciones";
  private static final int DEFAULT_DAYS = 180;

  @Inject NotificationStore notifications;
  @Inject SettingStore settings;
  @Inject SettingChanges changes;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** For how many days notifications are kept. */
  public record NotificationSettings(@NotNull @Min(1) @Max(3650) Integer diasRetencion) {}

  @Purpose(OPERATE)
  @Allow
  public NotificationSettings read() {
    return settings
        .read(GROUP, NotificationSettings.class)
        .orElse(new NotificationSettings(DEFAULT_DAYS));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public NotificationSettings replace(NotificationSettings wanted) {
    changes.replace(GROUP, wanted, this::read, Facts::facts);
    return wanted;
  }

  @Purpose(PRESERVE)
  @Unattended(JOB)
  public void purge(TenantSlug tenant) {
    Instant cutoff = clock.instant().minus(Duration.ofDays(read().diasRetencion()));
    long removed = notifications.deleteOlderThan(cutoff);
    if (removed > 0) {
      audit.record(
          NOTIFICATIONS_PURGED, null, facts().number("eliminadas", removed).time("corte", cutoff));
    }
  }
}
