package co.legajo.kernel.load;

import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.Semaphore;

/** Keeps some of the server's threads free, for the probes and for saying that it is busy. */
@ApplicationScoped
public class RequestThreads {
  /** Of the 1,000 that setup/server.asadmin gives the server. */
  static final int MOST = 900;

  private final Semaphore free = new Semaphore(MOST);

  public Share take() {
    if (!free.tryAcquire()) {
      throw Problem.busy("El servidor ya atiende su límite de " + MOST + " solicitudes", MOST);
    }
    return free::release;
  }
}
