package co.legajo.inventory.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** The dates of the documents on paper. Lock the expediente before changing them. */
@ApplicationScoped
public class PaperDescriptionStore {
  @Inject Sql sql;

  public PaperDescription of(ExpedienteId id) {
    return sql.of(
            """
            SELECT nombre, fecha_inicial_papel, fecha_final_papel,
              fuid_id IS NOT NULL AND cierres = 0 AND estado <> 'abierto' AS imported
            FROM expedientes
            JOIN expediente_contents USING (id)
            WHERE id = :id
            """)
        .bind("id", id)
        .one(
            row ->
                new PaperDescription(
                    row.text("nombre"),
                    row.optionalDate("fecha_inicial_papel"),
                    row.optionalDate("fecha_final_papel"),
                    row.flag("imported")));
  }

  public void date(ExpedienteId id, PaperDescription paper) {
    sql.of(
            "UPDATE expedientes SET fecha_inicial_papel = :first, fecha_final_papel = :last WHERE id = :id")
        .bind("id", id)
        .bind("first", paper.fechaInicial())
        .bind("last", paper.fechaFinal())
        .update();
  }
}
