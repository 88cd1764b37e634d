package co.legajo.platform;

import static co.legajo.audit.store.AuditAction.TENANT_CREATED;
import static co.legajo.kernel.Intent.PLATFORM;
import static co.legajo.kernel.store.Role.SUPERADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.identity.FirstAccounts;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Failures;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.Unattended;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.outage.store.Causa;
import co.legajo.restore.RestoreChecks;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Migrations;
import co.legajo.tenant.store.RegisteredTenant;
import co.legajo.tenant.store.Tenant;
import co.legajo.tenant.store.TenantSchema;
import co.legajo.tenant.store.TenantStore;
import co.legajo.tenant.store.TenantView;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Gives entities their schema and keeps it up to date. Every step can be repeated. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Provisioning {
  private static final Logger LOG = Logger.getLogger(Provisioning.class.getName());

  @Inject TenantStore tenants;
  @Inject TenantLifecycle registry;
  @Inject Migrations migrations;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Audit audit;
  @Inject BusinessClock clock;
  @Inject FirstAccounts firstAccounts;
  @Inject RestoreChecks restoreChecks;

  /** Sent again for an entity whose first provisioning failed, it carries on with that one. */
  @Purpose(PLATFORM)
  @Allow(SUPERADMIN)
  public TenantView create(NewTenant request) {
    Optional<TenantView> earlier =
        transactions.get(() -> replies.earlier(request, TenantView.class));
    if (earlier.isPresent()) {
      return earlier.get();
    }
    TenantSlug slug = request.freeSlug();
    Runnable addAdmin = firstAccounts.prepare(request.admin());
    if (!migrate(slug, transactions.get(() -> register(slug, request)))) {
      throw failed();
    }
    return transactions.get(
        () -> replies.once(request, TenantView.class, () -> activate(slug, addAdmin)));
  }

  /** Puts back into service an entity whose migration failed, or whose ledger could not be read. */
  @Purpose(PLATFORM)
  @Allow(SUPERADMIN)
  public TenantView retry(TenantSlug slug) {
    TenantSchema schema = transactions.get(() -> tenants.lock(slug).schema());
    if (!schema.mustExist()) {
      throw Problem.conflict(
          "tenant_sin_administrador", "La entidad nunca terminó de crearse: repita POST /tenants.");
    }
    if (!migrate(slug, schema) || !serve(slug, false)) {
      throw failed();
    }
    return transactions.get(() -> tenants.view(slug));
  }

  /** Migrates every entity, whatever its status. One that fails goes out of service alone. */
  @Purpose(PLATFORM)
  @Unattended
  public void upgradeAll() {
    Map<TenantSlug, TenantSchema> schemas = transactions.get(tenants::schemas);
    Set<TenantSchema> upToDate = migrations.upToDate(schemas.values());
    for (RegisteredTenant registration : transactions.get(tenants::all)) {
      TenantSlug slug = registration.tenant().slug();
      TenantSchema schema = schemas.get(slug);
      if (schema != null && (upToDate.contains(schema) || migrate(slug, schema))) {
        serve(slug, registration.state().provisioned());
      }
    }
  }

  private TenantSchema register(TenantSlug slug, NewTenant request) {
    boolean added = tenants.add(slug, request.nombre(), request.zone(), clock.instant());
    Tenant tenant = lockUnprovisioned(slug);
    if (added) {
      audit.record(TENANT_CREATED, tenant.id());
    }
    return tenant.schema();
  }

  private TenantView activate(TenantSlug slug, Runnable addAdmin) {
    lockUnprovisioned(slug);
    tenants.enter(slug);
    addAdmin.run();
    tenants.leave();
    return registry.markProvisioned(slug, Set.of());
  }

  private Tenant lockUnprovisioned(TenantSlug slug) {
    Tenant tenant = tenants.lock(slug);
    if (tenant.everProvisioned()) {
      throw Problem.conflict("tenant_existente", "Ya existe una entidad con ese slug.");
    }
    return tenant;
  }

  private boolean migrate(TenantSlug slug, TenantSchema schema) {
    return attempt(
        slug,
        "Schema " + schema.name() + " could not be migrated",
        () -> migrations.migrateTenant(schema));
  }

  /** No entity is served before it has been compared with its ledger. */
  private boolean serve(TenantSlug slug, boolean wasServed) {
    return attempt(
        slug,
        "Entity " + slug.value() + " cannot be served",
        () -> {
          Set<Causa> signsOfRestore = restoreChecks.reconcile(slug);
          if (!wasServed || !signsOfRestore.isEmpty()) {
            transactions.run(() -> registry.markProvisioned(slug, signsOfRestore));
          }
        });
  }

  private boolean attempt(TenantSlug slug, String failure, Runnable step) {
    try {
      step.run();
      return true;
    } catch (RuntimeException e) {
      LOG.log(Level.SEVERE, failure, e);
      // An outage must not mark the entity as failed, since other nodes may be serving it.
      if (Failures.outageIn(e).isPresent()) {
        throw e;
      }
      transactions.run(() -> registry.change(slug, null, Tenant::provisioningFailed));
      return false;
    }
  }

  private static Problem failed() {
    return new Problem(
        503,
        "tenant_no_provisionado",
        "No se pudo preparar el esquema de la entidad. El registro del servidor dice por qué; puede reintentarlo.");
  }
}
