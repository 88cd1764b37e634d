package co.legajo.mail.job;

import co.legajo.mail.MailIntake;
import co.legajo.mail.store.Buzon;
import co.legajo.mail.store.MailboxId;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.JobStep;
import jakarta.inject.Inject;

/** The step of mail-intake.xml. */
@BatchArtifact
public class MailIntakeStep extends JobStep<MailboxId> {
  @Inject
  MailIntakeStep(MailIntake intake) {
    super(
        tenant -> intake.mailboxes(tenant).stream().map(Buzon::id).toList(),
        turn -> turn.continueIf(intake.read(turn.tenant(), turn.item())));
  }
}
