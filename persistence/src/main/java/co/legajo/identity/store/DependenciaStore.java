package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.tenant.store.Office;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** An entity's offices. Whoever changes one first takes {@link AccountStore#lockAll}. */
@ApplicationScoped
public class DependenciaStore {
  private static final String VIEW =
      """
      SELECT d.*,
        (SELECT codigo FROM dependencias WHERE id = d.padre_id) AS padre,
        (SELECT codigo FROM dependencias WHERE id = d.sucesora_id) AS sucesora,
        (SELECT nombre FROM accounts WHERE id = d.jefe_id) AS nombre_jefe
      FROM dependencias d
      """;

  @Inject Sql sql;

  public void add(Office office) {
    sql.persist(office);
  }

  /** For a filing, which cannot wait for the accounts' lock. Empty if the code is taken. */
  public Optional<DependenciaId> addIfAbsent(String codigo, String nombre) {
    return sql.of(
            "INSERT INTO dependencias (id, codigo, nombre) VALUES (:id, :codigo, :nombre) ON CONFLICT DO NOTHING RETURNING id")
        .bind("id", Uuids.next())
        .bind("codigo", codigo)
        .bind("nombre", nombre)
        .first(row -> new DependenciaId(row.uuid("id")));
  }

  public Office get(DependenciaId id) {
    return sql.find(Office.class, id).orElseThrow(Problem::notFound);
  }

  public Dependencia view(DependenciaId id) {
    return sql.of(VIEW + "WHERE d.id = :id")
        .bind("id", id)
        .first(Dependencia.class)
        .orElseThrow(Problem::notFound);
  }

  /** Open or closed. */
  public Optional<Dependencia> find(String codigo) {
    return findLater(codigo).get();
  }

  /** The office of a stored record, or of a filter, which may since have been closed. */
  public Dependencia withCode(String codigo) {
    return find(codigo).orElseThrow(() -> unknown("dependencia", codigo));
  }

  /** The open office that a request's field {@code dependencia} names. */
  public Dependencia named(String codigo) {
    return namedLater(codigo).get();
  }

  public Dependencia named(String codigo, String field) {
    return open(find(codigo), codigo, field);
  }

  public Later<Dependencia> namedLater(String codigo) {
    return findLater(codigo).map(found -> open(found, codigo, "dependencia"));
  }

  /** The office itself or, if it is closed, the open one that does its work now. */
  public Dependencia heirOf(String codigo) {
    Dependencia office = withCode(codigo);
    String successor = office.sucesora();
    return successor == null ? office : withCode(successor);
  }

  /** The closed ones too. */
  public List<Dependencia> all() {
    return sql.of(VIEW + "ORDER BY d.id").list(Dependencia.class);
  }

  /** By code. */
  public Map<String, String> names() {
    return namesLater().get();
  }

  public Later<Map<String, String>> namesLater() {
    return sql.of("SELECT codigo, nombre FROM dependencias")
        .listLater(row -> Map.entry(row.text("codigo"), row.text("nombre")))
        .map(all -> all.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  public Page<Dependencia> page(boolean closedToo, PageRequest page) {
    return sql.of(VIEW + "WHERE {filters} ORDER BY d.id LIMIT :limit")
        .where(closedToo ? "true" : "d.sucesora_id IS NULL")
        .filter("d.id > :after", "after", page.afterId())
        .page(page, "id", Dependencia.class);
  }

  public List<Office> headedBy(AccountId chief) {
    return where("jefe_id = :id", chief);
  }

  /** The open ones directly under it. */
  public List<Office> childrenOf(DependenciaId parent) {
    return where("padre_id = :id AND sucesora_id IS NULL", parent);
  }

  /** The closed ones whose work it does. */
  public List<Office> predecessorsOf(DependenciaId successor) {
    return where("sucesora_id = :id", successor);
  }

  public void delete(DependenciaId id) {
    sql.of("DELETE FROM dependencias WHERE id = :id").bind("id", id).update();
  }

  /** Whether an office is {@code top} itself, or anywhere below it. */
  public boolean isWithin(DependenciaId office, DependenciaId top) {
    return sql.of(
            """
            WITH RECURSIVE line (id) AS (
              SELECT :office::uuid UNION SELECT padre_id FROM line JOIN dependencias USING (id))
            SELECT FROM line WHERE id = :top
            """)
        .bind("office", office)
        .bind("top", top)
        .any();
  }

  private List<Office> where(String condition, Identifier id) {
    return sql
        .of("SELECT id FROM dependencias WHERE {filters} ORDER BY codigo")
        .filter(condition, "id", id)
        .ids("id", DependenciaId::new)
        .stream()
        .map(this::get)
        .toList();
  }

  private Later<Optional<Dependencia>> findLater(String codigo) {
    return sql.of(VIEW + "WHERE d.codigo = :codigo::text")
        .bind("codigo", codigo.strip())
        .firstLater(row -> row.as(Dependencia.class));
  }

  private static Dependencia open(Optional<Dependencia> found, String codigo, String field) {
    Dependencia office = found.orElseThrow(() -> unknown(field, codigo));
    if (office.sucesora() != null) {
      throw Problem.invalid(
          field,
          "la dependencia %s está cerrada, y su trabajo pasó a la de código «%s»"
              .formatted(office.nombre(), office.sucesora()));
    }
    return office;
  }

  private static Problem unknown(String field, String codigo) {
    return Problem.invalid(field, "no existe una dependencia con el código «" + codigo + "»");
  }
}
