package co.legajo.notification;

import co.legajo.content.DestructionTargets;
import co.legajo.content.RowCopies;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.List;

/** Notifications hold the addresses of a radicado's parties. */
@ApplicationScoped
public class NotificationCopies extends RowCopies {
  public NotificationCopies() {
    super("notificaciones", Stage.DERIVED, "notifications", "id");
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    List<String> keys = new ArrayList<>(super.list(targets));
    keys.addAll(rows.keys("notifications", "id", "expediente_id", List.of(targets.expediente())));
    return keys;
  }
}
