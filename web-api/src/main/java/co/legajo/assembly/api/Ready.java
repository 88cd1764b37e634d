package co.legajo.assembly.api;

import co.legajo.assembly.Installation;
import co.legajo.background.BackgroundThreads;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.servlet.ServletContext;
import java.time.Duration;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Up once the start-up is over, and while PostgreSQL answers. It shows no details. */
@Readiness
@ApplicationScoped
public class Ready implements HealthCheck {
  @Inject Installation installation;
  @Inject BackgroundThreads background;

  private volatile boolean routesLoaded;

  /** Payara Server asks as soon as the EJB modules are loaded, which is before the WARs. */
  void onWebStart(@Observes @Initialized(ApplicationScoped.class) ServletContext web) {
    routesLoaded = true;
  }

  @Override
  public HealthCheckResponse call() {
    if (routesLoaded) {
      // Payara has no event for the end of a deployment, and the launcher asks only after it.
      background.startQueuesAfter(Duration.ZERO);
    }
    return HealthCheckResponse.named("legajo").status(routesLoaded && installation.ready()).build();
  }
}
