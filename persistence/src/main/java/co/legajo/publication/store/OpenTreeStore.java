package co.legajo.publication.store;

import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tree of what is open. A file that is in two expedientes is a node in each. */
@ApplicationScoped
public class OpenTreeStore {
  private static final String UUID_SYNTAX = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
  private static final Pattern ID = Pattern.compile("(%1$s)(?:_(%1$s))?".formatted(UUID_SYNTAX));

  private static final String SERIES =
      """
      SELECT serie_id AS node, 'raiz' AS parent, serie AS name, '/' || serie AS path, NULL AS description,
        min(published_at) AS created, max(published_at) AS modified, count(*) OVER () AS total
      FROM (SELECT *, serie AS name FROM open_expedientes) e
      WHERE {filters}
      GROUP BY serie_id, serie
      ORDER BY serie
      OFFSET :skip LIMIT :limit
      """;

  private static final String EXPEDIENTES =
      """
      SELECT expediente_id AS node, serie_id AS parent, name, '/' || serie || '/' || name AS path,
        expediente_titulo AS description, published_at AS created, published_at AS modified, count(*) OVER () AS total
      FROM (SELECT *, folder AS name FROM open_expedientes) e
      WHERE {filters}
      ORDER BY expediente
      OFFSET :skip LIMIT :limit
      """;

  private static final String FILES =
      """
      SELECT f.*, expediente_id || '_' || id AS node, expediente_id AS parent,
        '/' || serie || '/' || folder || '/' || name AS path, titulo AS description,
        least(radicado_at, changed_at) AS created, changed_at AS modified, count(*) OVER () AS total
      FROM open_files f
      WHERE {filters}
      ORDER BY f.numero, f.radicado_at, f.radicado_id, f.orden
      OFFSET :skip LIMIT :limit
      """;

  @Inject Sql sql;

  /** Some children of a folder, and how many it has. Past the last of them, that is not known. */
  public record Children(List<OpenNode> nodes, OptionalLong total) {}

  /** The query for the nodes of one level. */
  private record Lookup(OpenNode.Level level, Query query) {
    Lookup where(String condition, String name, Object value) {
      return new Lookup(level, query.filter(condition, name, value));
    }

    Optional<OpenNode> first() {
      return query.bind("skip", 0).bind("limit", 1).first(this::node);
    }

    OpenNode node(Row row) {
      return new OpenNode(
          level,
          row.text("node"),
          row.text("parent"),
          row.text("name"),
          row.text("path"),
          row.optionalText("description"),
          row.instant("created"),
          row.instant("modified"),
          level == OpenNode.Level.FILE ? row.as(StoredFile.class) : null);
    }
  }

  public Optional<OpenNode> find(String id) {
    if (id.equals(OpenNode.ROOT.id())) {
      return Optional.of(OpenNode.ROOT);
    }
    Matcher parts = ID.matcher(id);
    if (!parts.matches()) {
      return series().where("serie_id = :id", "id", id).first();
    }
    return parts.group(2) == null
        ? expedientes().where("expediente_id = :id::uuid", "id", id).first()
        : filesOf(parts.group(1)).where("id = :id::uuid", "id", parts.group(2)).first();
  }

  public Optional<OpenNode> child(OpenNode parent, String name) {
    return below(parent).flatMap(lookup -> lookup.where("name = :name", "name", name).first());
  }

  public Children children(OpenNode folder, long skip, int limit) {
    Lookup lookup = below(folder).orElseThrow();
    List<Map.Entry<OpenNode, Long>> rows =
        lookup
            .query()
            .bind("skip", skip)
            .bind("limit", limit)
            .list(row -> Map.entry(lookup.node(row), row.number("total")));
    return new Children(
        rows.stream().map(Map.Entry::getKey).toList(),
        rows.isEmpty() && skip == 0
            ? OptionalLong.of(0)
            : rows.stream().mapToLong(Map.Entry::getValue).findFirst());
  }

  private Optional<Lookup> below(OpenNode parent) {
    return switch (parent.level()) {
      case ROOT -> Optional.of(series());
      case SERIE -> Optional.of(expedientes().where("serie_id = :parent", "parent", parent.id()));
      case EXPEDIENTE -> Optional.of(filesOf(parent.id()));
      case FILE -> Optional.empty();
    };
  }

  private Lookup series() {
    return new Lookup(OpenNode.Level.SERIE, sql.of(SERIES));
  }

  private Lookup expedientes() {
    return new Lookup(OpenNode.Level.EXPEDIENTE, sql.of(EXPEDIENTES));
  }

  private Lookup filesOf(String expediente) {
    return new Lookup(OpenNode.Level.FILE, sql.of(FILES))
        .where("expediente_id = :parent::uuid", "parent", expediente);
  }
}
