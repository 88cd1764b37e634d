package co.legajo.notification;

import co.legajo.content.RowCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** Notifications hold the addresses of a radicado's parties. */
@ApplicationScoped
public class NotificationCopies extends RowCopies {
  public NotificationCopies() {
    super("notificaciones", Stage.DERIVED, "notifications", "id");
  }
}
