package co.legajo.assembly;

import co.legajo.identity.OwnAccount;
import co.legajo.kernel.Failures;
import co.legajo.kernel.StartRefusal;
import co.legajo.kernel.store.DatabaseProbe;
import co.legajo.kernel.store.Problem;
import co.legajo.platform.Provisioning;
import co.legajo.restore.RestoreChecks;
import co.legajo.tenant.store.Migrations;
import jakarta.annotation.PostConstruct;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Start-up: nothing is served until the schemas, the keys and the first account exist. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
public class Installation {
  private static final Logger LOG = Logger.getLogger(Installation.class.getName());

  @Inject StorageChoice stores;
  @Inject Migrations migrations;
  @Inject RestoreChecks restoreChecks;
  @Inject Provisioning provisioning;
  @Inject OwnAccount accounts;
  @Inject KeyAgreement keys;
  @Inject DatabaseProbe database;
  @Inject SettingChecks settings;

  @PostConstruct
  void prepare() {
    try {
      settings.check();
      alone(this::join);
    } catch (RuntimeException failure) {
      // The launcher shows the operator what follows these words.
      refusalIn(failure).ifPresent(line -> LOG.log(Level.SEVERE, "Start refused: {0}", line));
      throw failure;
    }
  }

  /** The container holds this call until the start-up has ended. */
  public boolean ready() {
    return database.reachable();
  }

  /** Takes a step of the start-up while no other node takes any. */
  public void alone(Runnable step) {
    migrations.oneStartAtATime(step);
  }

  private void join() {
    migrations.migratePlatform();
    if (!database.limitsTemporaryFiles()) {
      LOG.warning(
          "A statement can fill the database's disk. As a superuser, run: ALTER ROLE legajo_app SET temp_file_limit = '256MB'");
    }
    keys.require();
    restoreChecks.begin();
    stores.noteKind();
    accounts.ensurePlatformAdmin();
    provisioning.upgradeAll();
  }

  private static Optional<String> refusalIn(RuntimeException failure) {
    return Failures.find(failure, StartRefusal.class)
        .map(Throwable::getMessage)
        .or(() -> Failures.outageIn(failure).map(Problem::detail));
  }
}
