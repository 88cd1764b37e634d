package co.legajo.assembly.job;

import co.legajo.assembly.Installation;
import co.legajo.background.BackgroundThreads;
import co.legajo.kernel.load.ClientWaits;
import co.legajo.kernel.load.IdleConnections;
import co.legajo.kernel.load.RequestPressure;
import co.legajo.orchestration.Workers;
import co.legajo.outbox.Relay;
import co.legajo.outbox.store.Lane;
import co.legajo.restore.RestoreChecks;
import co.legajo.scheduling.job.Dispatcher;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Starts and stops all that a node does unasked. Its threads inherit this bean's context, whose
 * transactions must be bean-managed for Jakarta Batch to begin its own.
 */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class BackgroundWork {
  @Inject Installation installation;
  @Inject BackgroundThreads threads;
  @Inject Dispatcher dispatcher;
  @Inject Relay relay;
  @Inject RequestPressure pressure;
  @Inject Workers workers;
  @Inject RestoreChecks restoreChecks;
  @Inject ClientWaits clients;
  @Inject IdleConnections idle;

  @PostConstruct
  void start() {
    if (!installation.ready()) {
      throw new IllegalStateException("The database cannot be reached");
    }
    // The batch runtime makes its tables when it is first used.
    installation.alone(dispatcher::registerJobs);
    workers.start();
    dispatcher.start();
    for (Lane lane : Lane.values()) {
      BooleanSupplier turn = () -> relay.giveTurn(lane);
      threads.serve(
          lane.code(),
          () -> relay.untilDue(lane),
          lane.yieldsToRequests() ? () -> pressure.restingAfter(turn) : turn);
    }
    threads.listen();
    threads.every("pulse", Duration.ofSeconds(5), restoreChecks::beat);
    threads.every("slow clients", Duration.ofMillis(500), clients::dropTooSlow);
    threads.every("idle connections", Duration.ofMillis(500), idle::closeOldest);
  }

  @PreDestroy
  void stop() {
    threads.stop(workers::drain);
  }
}
