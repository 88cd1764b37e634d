package co.legajo.fixity;

import co.legajo.kernel.Scope;
import co.legajo.outbox.LaneHandler;
import co.legajo.outbox.store.Lane;
import co.legajo.worm.store.CopyId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;

/** Examines a copy as soon as a download has failed on it, without waiting for the fixity job. */
@ApplicationScoped
public class DamageCheckRequests implements LaneHandler {
  @Inject Fixity fixity;
  @Inject Scope scope;

  @Override
  public Lane lane() {
    return Lane.REPAIR;
  }

  @Override
  public void handle(UUID copy) {
    fixity.examine(scope.tenant().slug(), new CopyId(copy));
  }
}
