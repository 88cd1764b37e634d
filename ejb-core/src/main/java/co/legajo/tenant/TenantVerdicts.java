package co.legajo.tenant;

import static co.legajo.kernel.Intent.CONVERGE;
import static co.legajo.kernel.Intent.DEFER;

import co.legajo.audit.store.Actor;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditStore;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.Admission;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Claim;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.Intent;
import co.legajo.kernel.Shares.Share;
import co.legajo.kernel.StatementLimits;
import co.legajo.kernel.Token;
import co.legajo.kernel.store.AfterTransaction;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.StoreFailure;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.tenant.store.CallerStore;
import co.legajo.tenant.store.RegisteredTenant;
import co.legajo.tenant.store.TenantState;
import co.legajo.tenant.store.TenantStatus;
import co.legajo.tenant.store.TenantStore;
import co.legajo.tenant.store.Verdict;
import jakarta.annotation.Resource;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/**
 * Decides whether work may be done in an entity, from its state and then from the caller's account.
 * Both are read in every transaction and nothing is cached, so a suspension takes effect at once.
 * {@link TenantGate} asks before each use case.
 */
@Stateless
public class TenantVerdicts {
  private static final Logger LOG = Logger.getLogger(TenantVerdicts.class.getName());

  @Inject TenantStore tenants;
  @Inject CallerStore callers;
  @Inject AuditStore audit;
  @Inject NodeShares shares;
  @Inject StatementLimits limits;
  @Inject CurrentRequest request;
  @Inject BusinessClock clock;

  @Resource(lookup = "java:comp/TransactionSynchronizationRegistry")
  TransactionSynchronizationRegistry transaction;

  /** Why an entity in a state does not admit a purpose, for requests, jobs and consumers alike. */
  public static Optional<TenantRefusal> refusalOf(Intent intent, TenantState state) {
    boolean operative = state.verdict() == Verdict.OPERATIVA;
    boolean keepsDuties = operative || state.suspendedWithData();
    return switch (intent) {
      case PLATFORM -> Optional.empty();
      case OPERATE ->
          unless(
              operative,
              state.verdict() == Verdict.NO_PROVISIONADA
                  ? TenantRefusal.NOT_PROVISIONED
                  : TenantRefusal.INACTIVE);
      case PUBLIC_READ, DEFER -> unless(keepsDuties, TenantRefusal.NEUTRAL);
      case PUBLIC_WRITE ->
          unless(operative, keepsDuties ? TenantRefusal.CHANNEL_CLOSED : TenantRefusal.NEUTRAL);
      case AUTHENTICATE -> unless(state.provisioned(), TenantRefusal.UNAUTHENTICATED);
      case RECONCILE -> unless(state.hasSchema(), TenantRefusal.SKIPPED);
      case PRESERVE, CONVERGE -> unless(keepsDuties, TenantRefusal.SKIPPED);
    };
  }

  /**
   * Grants a claim or throws its refusal. The caller's transaction, if there is one, is left in the
   * entity's schema.
   */
  public Admission admit(Claim claim) {
    if (transaction.getResource(Admission.class) != null) {
      throw new IllegalStateException("A transaction serves one use case");
    }
    transaction.putResource(Admission.class, claim);
    holdUntilTheEnd(shares.transaction(claim));
    if (claim instanceof Claim.Staff staff) {
      return admitUser(staff);
    }
    TenantSlug slug = claim.tenant();
    Set<Intent> ofPlatformToo =
        claim instanceof Claim.Visitor
            ? Set.of(Intent.AUTHENTICATE, Intent.OPERATE)
            : Set.of(Intent.PRESERVE);
    boolean onPlatform =
        claim.intent() == Intent.PLATFORM
            || (slug.namesPlatform() && ofPlatformToo.contains(claim.intent()));
    return new Admission(claim, onPlatform ? null : enter(claim, slug).get(), null);
  }

  /**
   * For a request that reaches no use case: its user must have one of the roles, if any is named.
   */
  public void requireOperating(Role... roles) {
    judge(new Claim.Staff(Intent.OPERATE, request.token(), List.of(roles), true));
  }

  /** The same for any role, but it refuses the platform's accounts. */
  public void requireEntity() {
    judge(new Claim.Staff(Intent.OPERATE, request.token(), List.of(), false));
  }

  public void requireReadable(TenantSlug tenant) {
    judge(new Claim.Visitor(Intent.PUBLIC_READ, tenant));
  }

  public void requireWritable(TenantSlug tenant) {
    judge(new Claim.Visitor(Intent.PUBLIC_WRITE, tenant));
  }

  private void judge(Claim claim) {
    request.markJudged();
    try (Share unused = shares.request(claim, TenantVerdicts.class, request.address())) {
      admit(claim);
    }
  }

  private void holdUntilTheEnd(Share share) {
    try {
      transaction.registerInterposedSynchronization(AfterTransaction.always(share::close));
    } catch (RuntimeException e) {
      share.close();
      throw e;
    }
  }

  private Admission admitUser(Claim.Staff claim) {
    Token token = claim.token();
    boolean platformToken = token.tenant().namesPlatform();
    boolean platformWork = claim.intent() == Intent.PLATFORM;
    Later<TenantRef> entering = platformToken || platformWork ? null : enter(claim, token.tenant());
    // Both are read in one round trip, and the entity is judged first.
    Later<Optional<Caller>> account =
        callers.enabled(
            token.issuer(),
            token.subject(),
            token.passwordVersion(),
            clock.instantIn(token.tenant()));
    TenantRef tenant = entering == null ? null : entering.get();
    Caller caller =
        failingClosed(account)
            .orElseThrow(
                () ->
                    platformWork && !platformToken
                        ? needs(claim.roles())
                        : Problem.unauthenticated());
    if (platformToken && !platformWork && !claim.platform()) {
      throw Problem.forbidden(
          "Una cuenta de la plataforma no accede a los datos de las entidades.");
    }
    if (caller.roles().isEmpty() && !claim.platform()) {
      throw Problem.forbidden("Su cuenta aún no tiene roles: un ADMIN debe asignárselos.");
    }
    if (!claim.roles().isEmpty() && Collections.disjoint(claim.roles(), caller.roles())) {
      throw needs(claim.roles());
    }
    return new Admission(claim, tenant, caller);
  }

  private Later<TenantRef> enter(Claim claim, TenantSlug slug) {
    Later<Optional<RegisteredTenant>> found =
        tenants.enter(
            slug, claim.intent() == Intent.RECONCILE, limits.of(claim), clock.instantIn(slug));
    return () -> admitted(claim, slug, failingClosed(found));
  }

  private TenantRef admitted(Claim claim, TenantSlug slug, Optional<RegisteredTenant> found) {
    Optional<TenantRefusal> refusal =
        refusalOf(claim.intent(), found.map(RegisteredTenant::state).orElse(TenantState.UNKNOWN));
    if (refusal.isPresent()) {
      throw refusal.get().problem();
    }
    RegisteredTenant admitted = found.orElseThrow();
    shares.noteThatExists(slug);
    if (claim instanceof Claim.Worker work
        && work.intent() == Intent.PRESERVE
        && admitted.state().suspendedWithData()) {
      auditPreservation(work.job(), clock.instantIn(slug));
    }
    return admitted.tenant();
  }

  /** Audits that a job worked in a suspended entity: once for each job and UTC day, on any node. */
  private void auditPreservation(String job, Instant now) {
    if (tenants.addPreservationDay(job, LocalDate.ofInstant(now, ZoneOffset.UTC))) {
      Facts facts =
          Facts.facts().code("operacion", () -> job).code("estado_entidad", TenantStatus.SUSPENDED);
      audit.append(now, AuditAction.PRESERVATION_ADMITTED, Actor.SYSTEM, null, facts);
    }
  }

  private static Optional<TenantRefusal> unless(boolean admitted, TenantRefusal refusal) {
    return admitted ? Optional.empty() : Optional.of(refusal);
  }

  private static <T> T failingClosed(Later<T> lookUp) {
    try {
      return lookUp.get();
    } catch (StoreFailure | PersistenceException e) {
      LOG.log(Level.WARNING, "The registry cannot be read: {0}", e.getMessage());
      throw new Problem(
          503, "tenant_estado_no_disponible", "No se pudo consultar el estado de la entidad.");
    }
  }

  private static Problem needs(List<Role> allowed) {
    String roles = allowed.stream().map(Role::code).collect(Collectors.joining(" o "));
    return Problem.forbidden("Esta operación requiere el rol " + roles + ".");
  }
}
