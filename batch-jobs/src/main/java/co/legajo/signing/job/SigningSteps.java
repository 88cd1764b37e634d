package co.legajo.signing.job;

import co.legajo.kernel.store.TenantSlug;
import co.legajo.scheduling.job.BatchArtifact;
import co.legajo.scheduling.job.EachEntityStep;
import co.legajo.scheduling.job.JobStep;
import co.legajo.signing.KeyMaintenance;
import co.legajo.signing.LtaRenewal;
import jakarta.inject.Inject;
import java.util.List;

/** The steps of lta-renewal.xml and key-maintenance.xml. */
public interface SigningSteps {
  @BatchArtifact
  class LtaRenewalStep extends JobStep<LtaRenewal.Due> {
    @Inject
    LtaRenewalStep(LtaRenewal renewal) {
      super(renewal::due, turn -> renewal.renew(turn.tenant(), turn.item()));
    }
  }

  @BatchArtifact
  class KeyRotationStep extends JobStep<TenantSlug> {
    @Inject
    KeyRotationStep(KeyMaintenance maintenance) {
      super(SigningSteps::onlyThePlatform, turn -> maintenance.maintainOwnKeys());
    }
  }

  @BatchArtifact
  class TimeServerCheckStep extends JobStep<TenantSlug> {
    @Inject
    TimeServerCheckStep(KeyMaintenance maintenance) {
      super(SigningSteps::onlyThePlatform, turn -> maintenance.checkTimeServer());
    }
  }

  @BatchArtifact
  class SignerCheckStep extends EachEntityStep {
    @Inject
    SignerCheckStep(KeyMaintenance maintenance) {
      super(turn -> maintenance.checkSigner(turn.tenant()));
    }
  }

  private static List<TenantSlug> onlyThePlatform(TenantSlug tenant) {
    return tenant.namesPlatform() ? List.of(tenant) : List.of();
  }
}
