package co.legajo.records.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.SearchText;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The values of an expediente's typed fields, which are destroyed with its title. */
@ApplicationScoped
public class ExpedienteFieldStore {
  @Inject Sql sql;

  public List<ValorCampo> of(ExpedienteId id) {
    return sql.of("SELECT campos FROM expediente_contents WHERE id = :id")
        .bind("id", id)
        .one(row -> List.of(row.json("campos", ValorCampo[].class)));
  }

  /** {@code words} are those by which a list finds it. */
  public void save(ExpedienteId id, List<ValorCampo> values, String words) {
    sql.of(
            "UPDATE expediente_contents SET campos = :campos::jsonb, busqueda_campos = :words WHERE id = :id")
        .bind("id", id)
        .bind("campos", Json.write(values))
        .bind("words", SearchText.of(words))
        .update();
  }
}
