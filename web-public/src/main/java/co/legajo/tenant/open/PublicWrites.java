package co.legajo.tenant.open;

import co.legajo.kernel.CurrentRequest;
import co.legajo.tenant.Throttle;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;

/** Applies the rate limit of public writes, and passes on their {@code Idempotency-Key}. */
@Throttled
@ApplicationScoped
public class PublicWrites implements ContainerRequestFilter {
  @Inject Throttle throttle;
  @Inject CurrentRequest current;

  @Override
  public void filter(ContainerRequestContext request) {
    throttle.publicWrite(current.address());
    current.repeatableBy(request.getHeaderString("Idempotency-Key"));
  }
}
