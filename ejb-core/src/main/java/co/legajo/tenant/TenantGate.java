package co.legajo.tenant;

import static java.util.Objects.requireNonNull;

import co.legajo.kernel.Admission;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Claim;
import co.legajo.kernel.Constraints;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.Intent;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.TenantSlug;
import jakarta.annotation.Priority;
import jakarta.inject.Inject;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import org.jspecify.annotations.Nullable;

/**
 * Intercepts every use case: asks {@link TenantVerdicts} to admit it, then validates its arguments.
 */
@UseCase
@Interceptor
@Priority(Interceptor.Priority.APPLICATION)
public class TenantGate {
  private static final Set<Class<?>> BODIES = Set.of(LimitedInput.Body.class, FileForm.class);

  @Inject CurrentRequest request;
  @Inject NodeShares shares;
  @Inject Scope scope;
  private @Nullable TenantVerdicts verdicts;

  @AroundInvoke
  @Nullable Object guard(InvocationContext call) throws Exception {
    Claim claim = claimOf(call);
    if (claim instanceof Claim.Staff
        || (claim instanceof Claim.Visitor && claim.intent() != Intent.PLATFORM)) {
      request.markJudged();
    }
    try (Share unused = shareFor(claim, call.getMethod())) {
      return proceed(claim, call);
    }
  }

  /** A use case that reads a request's body takes no share: {@code ClientWaits} limits those. */
  private Share shareFor(Claim claim, Method useCase) {
    if (claim instanceof Claim.Worker
        || !Collections.disjoint(List.of(useCase.getParameterTypes()), BODIES)) {
      return () -> {};
    }
    return shares.request(claim, useCase, request.address());
  }

  private @Nullable Object proceed(Claim claim, InvocationContext call) throws Exception {
    Admission admission = verdicts().admit(claim);
    if (!(claim instanceof Claim.Worker)) {
      // Payara gives null for a method with no parameters.
      Stream.ofNullable(call.getParameters())
          .flatMap(Arrays::stream)
          .filter(Record.class::isInstance)
          .forEach(Constraints::check);
    }
    Scope.Exit exit = scope.enter(admission);
    try {
      return call.proceed();
    } finally {
      exit.leave();
    }
  }

  /**
   * CDI's proxy of a session bean throws and catches an exception on every call, and Payara Server
   * cannot give an interceptor an EJB reference.
   */
  @SuppressWarnings("BanJNDI") // The name is a constant.
  private TenantVerdicts verdicts() throws NamingException {
    if (verdicts == null) {
      verdicts = InitialContext.doLookup("java:module/" + TenantVerdicts.class.getSimpleName());
    }
    return verdicts;
  }

  private Claim claimOf(InvocationContext call) {
    Method method = call.getMethod();
    Intent intent = requireNonNull(method.getAnnotation(Purpose.class), method::toString).value();
    Allow allowed = method.getAnnotation(Allow.class);
    if (allowed != null) {
      return new Claim.Staff(intent, request.token(), List.of(allowed.value()), allowed.platform());
    }
    TenantSlug tenant =
        intent == Intent.PLATFORM ? TenantSlug.PLATAFORMA : (TenantSlug) call.getParameters()[0];
    if (method.isAnnotationPresent(Anonymous.class)) {
      return new Claim.Visitor(intent, tenant);
    }
    Unattended work = requireNonNull(method.getAnnotation(Unattended.class), method::toString);
    return new Claim.Worker(intent, tenant, work.value());
  }
}
