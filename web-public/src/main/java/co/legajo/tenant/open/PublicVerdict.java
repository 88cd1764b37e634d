package co.legajo.tenant.open;

import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.http.ProblemMapper;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.TenantVerdicts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Context;

/**
 * Makes the entity's refusal come first: a closed channel or an unknown entity gets its usual
 * answer, even if the request is also malformed.
 */
@ApplicationScoped
public class PublicVerdict implements ContainerRequestFilter {
  @Inject TenantVerdicts verdicts;
  @Inject CurrentRequest current;
  @Context ResourceInfo resource;

  @Override
  public void filter(ContainerRequestContext request) {
    String slug = request.getUriInfo().getPathParameters().getFirst("slug");
    if (slug != null) {
      boolean writes = resource.getResourceMethod().isAnnotationPresent(Throttled.class);
      TenantSlug tenant = new TenantSlug(slug);
      Runnable verdict =
          writes ? () -> verdicts.requireWritable(tenant) : () -> verdicts.requireReadable(tenant);
      ProblemMapper.yieldTo(request, () -> current.unlessJudged(verdict));
    }
  }
}
