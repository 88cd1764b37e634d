package co.legajo.correspondence.store;

import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** An entity's templates for answers. */
@ApplicationScoped
public class TemplateStore {
  @Inject Sql sql;

  public void save(Plantilla template) {
    sql.of(
            """
            INSERT INTO templates VALUES (:id, :nombre, :asunto, :cuerpo)
            ON CONFLICT (id) DO UPDATE SET (nombre, asunto, cuerpo) = (excluded.nombre, excluded.asunto, excluded.cuerpo)
            """)
        .bindFields(template)
        .update();
  }

  public Optional<Plantilla> find(TemplateId id) {
    return sql.of("SELECT * FROM templates WHERE id = :id").bind("id", id).first(Plantilla.class);
  }

  public boolean delete(TemplateId id) {
    return sql.of("DELETE FROM templates WHERE id = :id").bind("id", id).update() == 1;
  }

  public Page<Plantilla> page(PageRequest page) {
    return sql.of("SELECT * FROM templates WHERE {filters} ORDER BY id LIMIT :limit")
        .filter("id > :after", "after", page.afterId())
        .page(page, "id", Plantilla.class);
  }
}
