package co.legajo.it.benchmark;

import co.legajo.it.client.Tenant;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Multiplies an entity's one radicado, and its one expediente if it has any, with their files. */
final class Twins {
  private static final List<String> TABLES =
      List.of(
          "radicados",
          "radicado_contents",
          "custody",
          "anexos",
          "anexo_texts",
          "anexo_passages",
          "search_entries",
          "requests",
          "request_history",
          "notifications",
          "expedientes",
          "expediente_contents",
          "expediente_links",
          "expediente_indices",
          "sealed_indices",
          "aips",
          "aip_parts",
          "worm_objects");
  static final String SECOND_COPIES = "copies/files";

  private static final String OBJECTS =
      "worm_objects WHERE owner_id IN (SELECT id FROM expedientes)";
  private static final Map<String, String> DISTINCT =
      Map.of(
          "seq", "t.seq + n",
          "consecutivo", "t.consecutivo + n",
          "numero", "t.numero || '-' || n",
          "codigo_verificacion", "md5(t.codigo_verificacion || n)");

  private Twins() {}

  static void multiply(Bench bench, Tenant tenant, int total) throws IOException, SQLException {
    bench.awaitQuiet();
    try (var cloning = new Cloning(bench, tenant)) {
      Database database = cloning.database();
      database.run(
          """
          CREATE TEMP TABLE twins AS
          SELECT id AS model, n, md5(id::text || n)::uuid AS twin, kind
          FROM (SELECT id, 'content' AS kind FROM anexos
                UNION ALL SELECT id, 'worm' FROM %s
                UNION ALL SELECT id, 'row' FROM radicados
                UNION ALL SELECT id, 'row' FROM requests
                UNION ALL SELECT id, 'row' FROM notifications
                UNION ALL SELECT id, 'row' FROM expedientes
                UNION ALL SELECT id, 'row' FROM expediente_indices
                UNION ALL SELECT id, 'row' FROM sealed_indices) models,
            generate_series(1, %d) n;
          ALTER TABLE twins ADD PRIMARY KEY (model, n);
          ANALYZE twins
          """,
          OBJECTS, total - 1);
      for (String table : TABLES) {
        copyRows(cloning, table, total);
      }
      // So that the entity can go on filing.
      database.run(
          """
          UPDATE counters SET last_value = last_value + %1$d;
          SELECT setval(pg_get_serial_sequence('radicados', 'seq'), max(seq)) FROM radicados
          """,
          total - 1);
      cloning.vacuum(TABLES);
      for (String line :
          database.texts(
              "SELECT concat_ws(' ', kind, model, twin) FROM twins WHERE kind <> 'row'")) {
        String[] parts = line.split(" ", -1);
        copyFiles(
            pathOf(bench, tenant, parts[0], parts[1]), pathOf(bench, tenant, parts[0], parts[2]));
        Path secondCopy = pathOf(bench, tenant, SECOND_COPIES, parts[1]);
        if (Files.exists(secondCopy)) {
          copyFiles(secondCopy, pathOf(bench, tenant, SECOND_COPIES, parts[2]));
        }
      }
    }
    bench.flush();
  }

  static Path pathOf(Bench bench, Tenant tenant, String store, String id) {
    String shard = store.equals("worm") ? "" : id.substring(id.length() - 2);
    return bench.server().data().resolve(Path.of(store, tenant.id(), shard, id));
  }

  private static void copyRows(Cloning cloning, String table, int total) throws SQLException {
    String twin =
        "coalesce((SELECT twin FROM twins w WHERE w.model = %1$s AND w.n = copies.n), %1$s)";
    Map<String, String> expressions = new HashMap<>(DISTINCT);
    List<String> keys = cloning.columns(table, "atttypid = 'uuid'::regtype");
    keys.forEach(key -> expressions.put(key, twin.formatted("t." + key)));
    for (String list : cloning.columns(table, "atttypid = 'uuid[]'::regtype")) {
      expressions.put(
          list, "ARRAY(SELECT %s FROM unnest(t.%s) one)".formatted(twin.formatted("one"), list));
    }
    cloning.copy(
        table,
        "%s t, generate_series(1, %d) copies (n) WHERE ARRAY[t.%s] && ARRAY(SELECT DISTINCT model FROM twins)"
            .formatted(table, total - 1, String.join(", t.", keys)),
        expressions);
  }

  private static void copyFiles(Path model, Path twin) throws IOException {
    Files.createDirectories(twin.getParent());
    try (Stream<Path> tree = Files.walk(model)) {
      for (Path part : tree.toList()) {
        Files.copy(part, twin.resolve(model.relativize(part)));
      }
    }
  }
}
