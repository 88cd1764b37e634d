package co.legajo.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Runs an installation until a signal arrives or Payara dies. */
final class Supervisor {
  /** Long enough for an operator's own restart of it. */
  private static final int POSTGRES_GRACE_SECONDS = 15;

  private final Path data;
  private final Listener listener;
  private final Mode mode;
  private final Semaphore stopped = new Semaphore(0);
  private volatile boolean signalled;
  private boolean finished;

  Supervisor(Path data, Listener listener, Mode mode) {
    this.data = data;
    this.listener = listener;
    this.mode = mode;
  }

  void run() throws Exception {
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stopOnSignal(main)));
    try (var installation = Installation.open(data, listener, mode, System.getenv())) {
      serve(installation);
    } catch (Exception e) {
      if (!signalled) {
        throw e;
      }
    } finally {
      synchronized (this) {
        finished = true;
      }
      stopped.release();
    }
  }

  private void serve(Installation installation) throws IOException, InterruptedException {
    System.out.println(
        "Iniciando Legajo con los datos de " + installation.directory().root() + "...");
    Payara payara = Payara.start(installation);
    payara.awaitReady();
    mode.prepare(installation);
    for (Path folder : installation.directory().replacedByRestores()) {
      System.out.println(
          "Aviso: "
              + folder
              + " guarda lo que reemplazó una restauración, y ninguna eliminación lo alcanza. Bórrelo cuando ya no lo necesite.");
    }
    installation.adminPassword().showOnce(System.out);
    System.out.println("Legajo está listo en " + installation.address() + " (Ctrl-C lo detiene)");
    Optional<EmbeddedPostgres> postgres = installation.postgres();
    int secondsDown = 0;
    while (!payara.process().waitFor(1, TimeUnit.SECONDS)) {
      secondsDown = postgres.isPresent() && !postgres.get().isRunning() ? secondsDown + 1 : 0;
      if (secondsDown == POSTGRES_GRACE_SECONDS) {
        System.out.println("PostgreSQL se detuvo de improviso; se inicia de nuevo.");
        postgres.orElseThrow().startServer();
      }
    }
    throw payara.refusal("Payara se detuvo de improviso");
  }

  private void stopOnSignal(Thread main) {
    synchronized (this) {
      if (finished) {
        return;
      }
      signalled = true;
      main.interrupt();
    }
    stopped.acquireUninterruptibly();
    System.out.println("Legajo se detuvo.");
    // A requested stop is a success, which the JVM would report as 128 plus the signal.
    Runtime.getRuntime().halt(0);
  }
}
