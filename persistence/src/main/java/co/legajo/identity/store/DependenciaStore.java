package co.legajo.identity.store;

import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** An entity's offices. */
@ApplicationScoped
public class DependenciaStore {
  @Inject Sql sql;

  /** Adds an office, unless its code is taken. */
  public boolean add(Dependencia office) {
    return sql.of(
                "INSERT INTO dependencias (id, codigo, nombre) VALUES (:id, :codigo, :nombre) ON CONFLICT DO NOTHING")
            .bindFields(office)
            .update()
        == 1;
  }

  public Optional<Dependencia> rename(DependenciaId id, String nombre) {
    return sql.of("UPDATE dependencias SET nombre = :nombre WHERE id = :id RETURNING *")
        .bind("id", id)
        .bind("nombre", nombre)
        .first(Dependencia.class);
  }

  /** The office that a request's field {@code dependencia} names. */
  public Dependencia named(String codigo) {
    return namedLater(codigo).get();
  }

  public Later<Dependencia> namedLater(String codigo) {
    return sql.of("SELECT * FROM dependencias WHERE codigo = :codigo::text")
        .bind("codigo", codigo.strip())
        .firstLater(row -> row.as(Dependencia.class))
        .map(
            found ->
                found.orElseThrow(
                    () ->
                        Problem.invalid(
                            "dependencia",
                            "no existe una dependencia con el código «" + codigo + "»")));
  }

  public List<Dependencia> all() {
    return sql.of("SELECT * FROM dependencias ORDER BY id").list(Dependencia.class);
  }

  /** By code. */
  public Map<String, String> names() {
    return all().stream().collect(Collectors.toMap(Dependencia::codigo, Dependencia::nombre));
  }

  public Page<Dependencia> page(PageRequest page) {
    return sql.of("SELECT * FROM dependencias WHERE {filters} ORDER BY id LIMIT :limit")
        .filter("id > :after", "after", page.afterId())
        .page(page, "id", Dependencia.class);
  }
}
