package co.legajo.mail.job;

import co.legajo.kernel.Intent;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.mail.MailIntake;
import co.legajo.scheduling.TenantJob;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** Files what has come to the entities' mailboxes. */
@ApplicationScoped
public class MailIntakeJob implements TenantJob {
  @Inject MailIntake intake;

  @Override
  public String name() {
    return "mail-intake";
  }

  @Override
  public Intent purpose() {
    return Intent.OPERATE;
  }

  @Override
  public Duration interval() {
    return Duration.ofMinutes(5);
  }

  @Override
  public List<Runnable> pendingIn(TenantSlug tenant) {
    return intake.mailboxes(tenant).stream()
        .<Runnable>map(box -> (InSteps) () -> intake.read(tenant, box.id()))
        .toList();
  }
}
