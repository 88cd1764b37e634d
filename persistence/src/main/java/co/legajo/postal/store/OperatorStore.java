package co.legajo.postal.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.kernel.store.Uuids;
import co.legajo.postal.store.PostalOperator.OperatorId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** The entity's postal operators. */
@ApplicationScoped
public class OperatorStore {
  @Inject Sql sql;

  private record Mapping(Map<String, EstadoEnvio> estados) {}

  public void put(
      String operador, byte[] sealedSecret, Map<String, EstadoEnvio> estados, Instant now) {
    sql.of(
            """
            INSERT INTO postal_operators (operador, id, sealed_secret, estados, updated_at)
            VALUES (:operador, :id, :secret, :estados, :now)
            ON CONFLICT (operador) DO UPDATE
            SET (sealed_secret, estados, updated_at) = (excluded.sealed_secret, excluded.estados, excluded.updated_at)
            """)
        .bind("operador", operador)
        .bind("id", Uuids.next())
        .bind("secret", sealedSecret)
        .bind("estados", Json.write(new Mapping(estados)))
        .bind("now", now)
        .update();
  }

  public Optional<PostalOperator> find(String operador) {
    return named(operador).first(OperatorStore::operator);
  }

  public Optional<byte[]> sealedSecret(String operador) {
    return named(operador).first(row -> row.bytes("sealed_secret"));
  }

  public Page<PostalOperator> page(PageRequest page) {
    return sql.of("SELECT * FROM postal_operators WHERE {filters} ORDER BY id LIMIT :limit")
        .filter("id > :after", "after", page.afterId())
        .page(page, "id", OperatorStore::operator);
  }

  private Query named(String operador) {
    return sql.of("SELECT * FROM postal_operators WHERE operador = :operador")
        .bind("operador", operador);
  }

  private static PostalOperator operator(Row row) {
    return new PostalOperator(
        new OperatorId(row.uuid("id")),
        row.text("operador"),
        row.json("estados", Mapping.class).estados(),
        row.time("updated_at"));
  }
}
