package co.legajo.kernel.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PGobject;

/**
 * One statement with named parameters. {@code :zone} is always bound, to the entity's zone.
 *
 * <p>A text or a null has no type unless its parameter is cast, as in {@code :code::text}. With an
 * untyped parameter, the driver makes an extra round trip for a statement that returns text.
 */
public final class Query {
  private static final Pattern PARAMETER =
      Pattern.compile("(?<![:\\w]):([a-zA-Z]\\w*)(?=::((?:text|uuid|date|int4)\\b(?:\\[])?)|)");
  private static final String FILTERS = "{filters}";

  /**
   * The driver holds every row that it fetches before the {@link ReadMeter} has counted any, so a
   * long page is fetched in parts.
   */
  private static final int ROWS_OF_A_PAGE_AT_ONCE = 34;

  private final Pipeline pipeline;
  private final String text;
  private final ZoneId zone;
  private final StringBuilder filters = new StringBuilder("true");
  private final Map<String, @Nullable Object> values = new HashMap<>();
  private int fetchSize;

  Query(Pipeline pipeline, String text, ZoneId zone) {
    this.pipeline = pipeline;
    this.text = text;
    this.zone = zone;
    values.put("zone", zone.getId());
  }

  public Query bind(String name, @Nullable Object value) {
    values.put(name, jdbcValue(value));
    return this;
  }

  /** Binds each component of a record under its own name. A later {@link #bind} replaces one. */
  public Query bindFields(Record fields) {
    RecordReader.OF.get(fields.getClass()).forEachField(fields, this::bind);
    return this;
  }

  /** Binds an array; the statement names its type, as in {@code :ids::uuid[]}. */
  public Query bindAll(String name, Collection<?> elements) {
    values.put(
        name,
        elements.stream().map(Query::arrayElement).collect(Collectors.joining(",", "{", "}")));
    return this;
  }

  /** Adds a condition where the statement says <code>{filters}</code>. */
  public Query where(String condition) {
    filters.append(" AND (").append(condition).append(')');
    return this;
  }

  /** Adds a condition on one parameter, unless there is no value to filter by. */
  public Query filter(String condition, String name, @Nullable Object value) {
    return value == null ? this : where(condition).bind(name, value);
  }

  /** For rows that may be very many: each of their values is metered, however short. */
  public Query inPartsOf(int rows) {
    fetchSize = rows;
    return this;
  }

  public int update() {
    return pipeline.now(bound(), PreparedStatement::getUpdateCount);
  }

  /**
   * For a statement that gives nothing and is not expected to fail. It is sent with the next one,
   * or with the commit.
   */
  public void defer() {
    pipeline.defer(bound());
  }

  /** For a few rows. The statement is sent with the next one, or when they are asked for. */
  public <T> Later<List<T>> listLater(Function<Row, T> mapper) {
    return pipeline.later(bound(), executed -> rowsOf(executed, mapper));
  }

  public <T> Later<Optional<T>> firstLater(Function<Row, T> mapper) {
    return listLater(mapper).map(rows -> rows.stream().findFirst());
  }

  public <T> List<T> list(Function<Row, T> mapper) {
    return pipeline.now(bound(), executed -> rowsOf(executed, mapper));
  }

  /** Each row as a record, read by {@link Row#as}. */
  public <T extends Record> List<T> list(Class<T> type) {
    return list(row -> row.as(type));
  }

  public <T> List<T> ids(String column, Function<UUID, T> type) {
    return list(row -> type.apply(row.uuid(column)));
  }

  /** The keys must be distinct. */
  public <K, V> Map<K, V> map(Function<Row, Map.Entry<K, V>> mapper) {
    return list(mapper).stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  public <T> Optional<T> first(Function<Row, T> mapper) {
    return list(mapper).stream().findFirst();
  }

  public <T extends Record> Optional<T> first(Class<T> type) {
    return first(row -> row.as(type));
  }

  public <T extends Record> T one(Class<T> type) {
    return first(type).orElseThrow();
  }

  public <T> T one(Function<Row, T> mapper) {
    return first(mapper).orElseThrow();
  }

  /** Runs the statement, and tells whether it gave any row. */
  public boolean any() {
    return !list(row -> true).isEmpty();
  }

  /** One page of a statement that is ordered by {@code key} and ends in {@code LIMIT :limit}. */
  public <T> Page<T> page(PageRequest request, String key, Function<Row, T> mapper) {
    int size = request.size();
    List<Map.Entry<String, T>> rows =
        bind("limit", size + 1).list(row -> Map.entry(row.text(key), mapper.apply(row)));
    return new Page<>(
        rows.stream().limit(size).map(Map.Entry::getValue).toList(),
        rows.size() > size ? PageRequest.cursorAt(rows.get(size - 1).getKey()) : null);
  }

  public <T extends Record> Page<T> page(PageRequest request, String key, Class<T> type) {
    return page(request, key, row -> row.as(type));
  }

  private <T> List<T> rowsOf(PreparedStatement executed, Function<Row, T> mapper)
      throws SQLException {
    try (ResultSet rows = executed.getResultSet()) {
      List<T> result = new ArrayList<>();
      Row row = new Row(rows, zone);
      int meteredValues = fetchSize == 0 ? 0 : rows.getMetaData().getColumnCount();
      while (rows.next()) {
        ReadMeter.countValues(meteredValues);
        result.add(mapper.apply(row));
      }
      return result;
    }
  }

  /**
   * The pattern is tried only at colons, because searching the whole text with it takes longer than
   * most statements do.
   */
  private Pipeline.Bound bound() {
    String named = text.replace(FILTERS, filters);
    StringBuilder positional = new StringBuilder(named.length());
    List<@Nullable Object> inOrder = new ArrayList<>();
    Matcher parameter = PARAMETER.matcher(named).useTransparentBounds(true);
    int copied = 0;
    for (int colon = named.indexOf(':'); colon >= 0; colon = named.indexOf(':', colon + 1)) {
      if (parameter.region(colon, named.length()).lookingAt()) {
        inOrder.add(valueOf(parameter.group(1), parameter.group(2)));
        positional.append(named, copied, colon).append('?');
        copied = parameter.end();
      }
    }
    boolean longPage =
        values.get("limit") instanceof Integer limit && limit > ROWS_OF_A_PAGE_AT_ONCE;
    return new Pipeline.Bound(
        positional.append(named, copied, named.length()).toString(),
        inOrder,
        longPage && fetchSize == 0 ? ROWS_OF_A_PAGE_AT_ONCE : fetchSize);
  }

  private @Nullable Object valueOf(String name, @Nullable String type) {
    Object value = values.get(name);
    if (value == null && !values.containsKey(name)) {
      throw new IllegalStateException("Unbound parameter " + name);
    }
    if (type == null || (value != null && !(value instanceof String))) {
      return value;
    }
    try {
      PGobject typed = new PGobject();
      typed.setType(type);
      typed.setValue((String) value);
      return typed;
    } catch (SQLException e) {
      throw new StoreFailure(e);
    }
  }

  private static @Nullable Object jdbcValue(@Nullable Object value) {
    if (value instanceof Identifier id) {
      return id.value();
    }
    if (value instanceof Coded coded) {
      return coded.code();
    }
    if (value instanceof TenantSlug slug) {
      return slug.value();
    }
    if (value instanceof OffsetDateTime time) {
      // PostgreSQL takes a narrower range of offsets than Java.
      return time.withOffsetSameInstant(ZoneOffset.UTC);
    }
    return value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value;
  }

  private static String arrayElement(@Nullable Object element) {
    Object value = jdbcValue(element);
    return value == null
        ? "NULL"
        : '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
