package co.legajo.tenant.store;

import co.legajo.audit.store.AuditId;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.kernel.store.TimeLimits;
import co.legajo.kernel.store.Uuids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The registry of entities. */
@ApplicationScoped
public class TenantStore {
  private static final String HAS_SCHEMA =
      "(to_regnamespace(quote_ident(t.schema_name)) IS NOT NULL AND to_regrole(t.role_name) IS NOT NULL)";

  private static final String VIEW =
      """
      SELECT t.*, %s AS has_schema,
        (SELECT r.motivo
         FROM public.audit_log a
         LEFT JOIN public.tenant_status_reasons r ON r.audit_id = a.id
         WHERE a.objeto = t.id AND a.accion = 'tenant.updated'
           AND (a.payload -> 'antes' -> 'status' <> a.payload -> 'despues' -> 'status' OR a.payload -> 'campos' = '["motivo"]')
         ORDER BY a.seq DESC
         LIMIT 1) AS motivo
      FROM public.tenants t
      WHERE {filters}
      ORDER BY t.id
      LIMIT :limit
      """
          .formatted(HAS_SCHEMA);

  private static final String ENTER =
      """
      SELECT t.id, t.slug, t.nombre, t.zona, t.status, t.provisioning_status, %1$s AS has_schema,
        CASE WHEN %1$s AND (t.provisioning_status = 'active' OR :unprovisionedToo) THEN
          set_config('search_path', quote_ident(t.schema_name), true)
          || set_config('role', t.role_name, true)
        END {limits}
      FROM public.tenants t
      WHERE t.slug = :slug::text
      """
          .formatted(HAS_SCHEMA);
  private static final String ENTER_WITH_LIMITS =
      ENTER.replace(
          "{limits}",
          ", set_config('legajo.zone', t.zona, true), set_config('statement_timeout', :statement::text, true), set_config('lock_timeout', :lock::text, true)");

  @Inject Sql sql;

  /** Reads an entity's state and, for this transaction only, takes on its schema and its role. */
  public Optional<RegisteredTenant> enter(TenantSlug slug) {
    return entered(slug, sql.of(ENTER.replace("{limits}", "")).bind("unprovisionedToo", true))
        .get();
  }

  /**
   * Also sets the transaction's time limits and its business date. Unless asked, it stays out of a
   * schema that is not provisioned, in which a statement that travels with this one could fail.
   */
  public Later<Optional<RegisteredTenant>> enter(
      TenantSlug slug, boolean unprovisionedToo, TimeLimits limits, Instant now) {
    return entered(
            slug,
            sql.of(ENTER_WITH_LIMITS)
                .bind("unprovisionedToo", unprovisionedToo)
                .bind("statement", limits.statement().toSeconds() + "s")
                .bind("lock", limits.lock().toSeconds() + "s"))
        .map(
            found -> {
              found.ifPresent(entity -> sql.enteredAt(now.atZone(entity.tenant().zone())));
              return found;
            });
  }

  /** Returns the transaction to the platform's schema and role. */
  public void leave() {
    sql.of("SELECT set_config('role', 'none', true), set_config('search_path', 'public', true)")
        .any();
  }

  /** Notes that a job has worked on a day in the entity entered, and tells whether that is new. */
  public boolean addPreservationDay(String job, LocalDate day) {
    return sql.of(
                "INSERT INTO preservation_admissions (job, day) VALUES (:job, :day) ON CONFLICT DO NOTHING")
            .bind("job", job)
            .bind("day", day)
            .update()
        == 1;
  }

  public List<RegisteredTenant> all() {
    return sql.of(
            "SELECT t.*, " + HAS_SCHEMA + " AS has_schema FROM public.tenants t ORDER BY t.id")
        .list(TenantStore::registration);
  }

  /** Of the entities that were ever provisioned, and so may hold records. */
  public Map<TenantSlug, TenantSchema> schemas() {
    return sql.of("SELECT * FROM public.tenants WHERE provisioned_at IS NOT NULL")
        .map(
            row ->
                Map.entry(
                    new TenantSlug(row.text("slug")),
                    new TenantSchema(row.text("schema_name"), row.text("role_name"), true)));
  }

  /** Registers an entity, or corrects one that was never provisioned. Tells whether it is new. */
  public boolean add(TenantSlug slug, String nombre, ZoneId zone, Instant now) {
    UUID id = Uuids.next();
    return sql.of(
            """
            INSERT INTO public.tenants AS t (id, slug, nombre, zona, schema_name, role_name, status, provisioning_status, created_at)
            VALUES (:id, :slug, :nombre, :zona, :schema, :role, 'active', 'pending', :now)
            ON CONFLICT (slug) DO UPDATE SET nombre = excluded.nombre, zona = excluded.zona
                WHERE t.provisioned_at IS NULL
                RETURNING id
            """)
        .bind("id", id)
        .bind("slug", slug)
        .bind("nombre", nombre)
        .bind("zona", zone.getId())
        .bind("schema", "tenant_" + slug.value())
        // Roles belong to the whole PostgreSQL cluster, which installations may share.
        .bind("role", "legajo_" + id.toString().replace("-", ""))
        .bind("now", now)
        .first(row -> row.uuid("id"))
        .equals(Optional.of(id));
  }

  public Tenant lock(TenantSlug slug) {
    return sql.lock(Tenant.class, view(slug).id()).orElseThrow();
  }

  public TenantView view(TenantSlug slug) {
    if (!slug.wellFormed()) {
      throw Problem.notFound();
    }
    return sql.of(VIEW)
        .filter("t.slug = :slug", "slug", slug)
        .bind("limit", 1)
        .first(TenantStore::view)
        .orElseThrow(Problem::notFound);
  }

  public Page<TenantView> page(PageRequest page) {
    return sql.of(VIEW)
        .filter("t.id > :after", "after", page.afterId())
        .page(page, "id", TenantStore::view);
  }

  public void explain(AuditId change, String motivo) {
    sql.of("INSERT INTO public.tenant_status_reasons (audit_id, motivo) VALUES (:id, :motivo)")
        .bind("id", change)
        .bind("motivo", motivo)
        .update();
  }

  private static Later<Optional<RegisteredTenant>> entered(TenantSlug slug, Query entry) {
    return slug.wellFormed()
        ? entry.bind("slug", slug).firstLater(TenantStore::registration)
        : Optional::empty;
  }

  private static RegisteredTenant registration(Row row) {
    TenantState state = row.as(TenantState.class);
    return new RegisteredTenant(
        new TenantRef(
            new TenantId(row.uuid("id")),
            new TenantSlug(row.text("slug")),
            row.text("nombre"),
            ZoneId.of(row.text("zona")),
            state.verdict() == Verdict.OPERATIVA),
        state);
  }

  private static TenantView view(Row row) {
    RegisteredTenant registration = registration(row);
    TenantRef tenant = registration.tenant();
    TenantState state = registration.state();
    return new TenantView(
        tenant.id(),
        tenant.slug(),
        tenant.nombre(),
        tenant.zone().getId(),
        state.status(),
        state.provisioningStatus(),
        state.verdict(),
        row.optionalText("motivo"),
        row.instant("created_at"));
  }
}
