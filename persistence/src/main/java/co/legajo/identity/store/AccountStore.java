package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.CallerStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The accounts of the current scope: a tenant's, or the platform's. */
@ApplicationScoped
public class AccountStore {
  private static final String VIEW =
      """
      SELECT a.*, d.codigo AS dependencia,
        array_remove(ARRAY[d.codigo], NULL) || ARRAY(
          SELECT codigo FROM further_offices JOIN dependencias ON id = dependencia_id WHERE account_id = a.id ORDER BY 1) AS dependencias,
        ARRAY(SELECT codigo FROM dependencias WHERE jefe_id = a.id ORDER BY 1) AS jefe_de
      FROM accounts a
      LEFT JOIN dependencias d ON d.id = a.dependencia_id
      WHERE {filters}
      ORDER BY a.id
      LIMIT :limit
      """;

  @Inject Sql sql;
  @Inject CallerStore callers;

  public boolean exists(String issuer, String subject) {
    return sql.of("SELECT FROM accounts WHERE issuer = :issuer AND subject = :subject")
        .bind("issuer", issuer)
        .bind("subject", subject)
        .any();
  }

  /** Looks only among the built-in accounts. */
  public Optional<Account> named(String username) {
    return sql.of("SELECT id FROM accounts WHERE username = :username AND issuer = 'legajo'")
        .bind("username", Account.normalized(username))
        .first(row -> new AccountId(row.uuid("id")))
        .map(this::get);
  }

  public Account get(AccountId id) {
    return find(id).orElseThrow(Problem::notFound);
  }

  public Optional<Account> find(AccountId id) {
    return sql.find(Account.class, id);
  }

  /**
   * Lets one transaction at a time change accounts or offices, so that rules about all of them
   * hold.
   */
  public void lockAll() {
    sql.of("SELECT pg_advisory_xact_lock('accounts'::regclass::oid::bigint)").any();
  }

  /**
   * Keeps them from changing until the transaction ends, so that no work goes to someone who has
   * just left.
   */
  public void holdAll() {
    sql.of("SELECT pg_advisory_xact_lock_shared('accounts'::regclass::oid::bigint)").defer();
  }

  public List<String> codesOf(Set<DependenciaId> offices) {
    return offices.isEmpty()
        ? List.of()
        : sql.of("SELECT codigo FROM dependencias WHERE id = ANY (:ids::uuid[]) ORDER BY 1")
            .bindAll("ids", offices)
            .list(row -> row.text("codigo"));
  }

  public void add(Account account) {
    sql.persist(account);
  }

  public boolean anyEnabledWith(Role role) {
    return sql.of(
            "SELECT FROM accounts WHERE activo AND :role = ANY (string_to_array(roles, ',')) LIMIT 1")
        .bind("role", role)
        .any();
  }

  public List<AccountView> enabledWith(Role role) {
    return enabled(role, null).bind("limit", Integer.MAX_VALUE).list(AccountStore::view);
  }

  /**
   * The officers who are present to do an office's work today: its own, or its successor's, and
   * their stand-ins.
   */
  public List<AccountView> officersOf(String office) {
    return present(Role.FUNCIONARIO)
        .where(
            """
            a.id IN (WITH RECURSIVE staff (id) AS (
                       SELECT account_id FROM memberships
                       WHERE dependencia_id = (SELECT coalesce(sucesora_id, id) FROM dependencias WHERE codigo = :office::text)
                       UNION
                       SELECT stand_in_id FROM staff JOIN absences ON account_id = staff.id AND :today BETWEEN desde AND hasta)
                     TABLE staff)
            """)
        .bind("office", office)
        .list(AccountStore::view);
  }

  /** Enabled, and not away today. */
  public List<AccountView> presentWith(Role role) {
    return present(role).list(AccountStore::view);
  }

  /** Enabled or not. Its chief is among them only if it is one of their own offices. */
  public List<Account> membersOf(DependenciaId office) {
    return sql
        .of(
            "SELECT id FROM accounts WHERE dependencia_id = :office UNION SELECT account_id FROM further_offices WHERE dependencia_id = :office")
        .bind("office", office)
        .ids("id", AccountId::new)
        .stream()
        .map(this::get)
        .toList();
  }

  /** In the office with that code or, with none, in any. */
  public Page<AccountView> enabledWith(Role role, @Nullable String office, PageRequest page) {
    return enabled(role, office)
        .filter("a.id > :after", "after", page.afterId())
        .page(page, "id", AccountStore::view);
  }

  public AccountView view(AccountId id) {
    return sql.of(VIEW)
        .filter("a.id = :id", "id", id)
        .bind("limit", 1)
        .first(AccountStore::view)
        .orElseThrow(Problem::notFound);
  }

  /** The platform has no offices to join. */
  public AccountView platformView(AccountId id) {
    return sql.of(
            "SELECT *, NULL AS dependencia, '{}'::text[] AS dependencias, '{}'::text[] AS jefe_de FROM accounts WHERE id = :id")
        .bind("id", id)
        .one(AccountStore::view);
  }

  /** The disabled ones too. */
  public List<AccountView> all() {
    return sql.of(VIEW).where("true").bind("limit", Integer.MAX_VALUE).list(AccountStore::view);
  }

  /** For a transaction that changes many accounts or offices: see {@link Sql#detachAll}. */
  public void detachLoaded() {
    sql.detachAll();
  }

  public Page<AccountView> page(PageRequest page) {
    return sql.of(VIEW)
        .filter("a.id > :after", "after", page.afterId())
        .page(page, "id", AccountStore::view);
  }

  /**
   * As an acta names them, by username.
   *
   * @param actors a query for the ids of those who acted on the record {@code :id}
   */
  public Map<String, String> people(String actors, Identifier record) {
    return sql.of(
            """
            SELECT DISTINCT ON (username) username, nombre || ' (' || username || ')' AS named
            FROM accounts
            WHERE id IN (%s)
            """
                .formatted(actors))
        .bind("id", record)
        .map(row -> Map.entry(row.text("username"), row.text("named")));
  }

  /** The user that a request's field names. */
  public Caller enabledUser(AccountId id, String field) {
    return enabledUser(id)
        .orElseThrow(() -> Problem.invalid(field, "no es un usuario activo de la entidad"));
  }

  public Optional<Caller> enabledUser(@Nullable AccountId id) {
    return Optional.ofNullable(id).flatMap(callers::enabled);
  }

  public @Nullable Colleague colleague(@Nullable AccountId id) {
    return id == null ? null : Colleague.of(view(id));
  }

  private Query present(Role role) {
    return enabled(role, null)
        .filter(
            "NOT EXISTS (SELECT FROM absences WHERE account_id = a.id AND :today BETWEEN desde AND hasta)",
            "today",
            sql.today())
        .bind("limit", Integer.MAX_VALUE);
  }

  private Query enabled(Role role, @Nullable String office) {
    return sql.of(VIEW)
        .filter("a.activo AND :role = ANY (string_to_array(a.roles, ','))", "role", role)
        .filter(
            "a.id IN (SELECT account_id FROM memberships JOIN dependencias o ON o.id = dependencia_id WHERE o.codigo = :office)",
            "office",
            office);
  }

  private static AccountView view(Row row) {
    return new AccountView(
        new AccountId(row.uuid("id")),
        row.text("username"),
        row.text("nombre"),
        row.optionalText("email"),
        row.optionalText("cargo"),
        Role.allIn(row.text("roles")),
        row.optionalText("dependencia"),
        row.array("dependencias", String.class),
        row.array("jefe_de", String.class),
        row.flag("firma"),
        row.coded("nivel_acceso", NivelAcceso.class),
        row.flag("activo"));
  }
}
