package co.legajo.notification;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.store.Notification;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.records.AccessRule;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** A user's own notifications. */
@Stateless
@UseCase
public class OwnNotifications {
  @Inject NotificationStore notifications;
  @Inject AccessRule access;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow
  public Page<Notification> list(boolean unreadOnly, PageRequest page) {
    return notifications.page(
        scope.caller().id(), access.toRegister(), access.toShelves(), unreadOnly, page);
  }

  @Purpose(OPERATE)
  @Allow
  public void markRead(NotificationId id) {
    if (!notifications.markRead(id, scope.caller().id(), clock.instant())) {
      throw Problem.notFound();
    }
  }
}
