package co.legajo.register.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The rules under which an entity has departed from a legal term, which never change. */
@ApplicationScoped
public class TermRuleStore {
  @Inject Sql sql;

  public void add(TermRule rule) {
    sql.of("INSERT INTO term_rules VALUES (:id, :grupo, :plazos, :norma, :registradaAt)")
        .bindFields(rule)
        .bind("plazos", Json.write(rule.plazos()))
        .update();
  }

  /** Newest first. */
  public List<TermRule> all() {
    return sql.of("SELECT * FROM term_rules ORDER BY registrada_at DESC, id DESC")
        .list(TermRule.class);
  }
}
