package co.legajo.kernel.store;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The current row of a query. Only the methods named {@code optional…} admit NULL. */
public final class Row {
  private final ResultSet rows;
  private final ZoneId zone;

  private interface Read<T> {
    @Nullable T get() throws SQLException;
  }

  Row(ResultSet rows, ZoneId zone) {
    this.rows = rows;
    this.zone = zone;
  }

  /**
   * The row as a record. Each component is read from the column that has its name in snake_case,
   * and admits NULL only if it is {@code @Nullable}. The column of an id always ends in {@code id}:
   * {@code AccountId owner} is read from {@code owner_id}. A list of ids or of plain values is an
   * SQL array. A record, or a list of records, is JSON.
   */
  public <T extends Record> T as(Class<T> type) {
    return type.cast(RecordReader.OF.get(type).read(this));
  }

  /** The same, for a record with one component that is not in the row and is given afterwards. */
  public <T extends Record, C> Function<C, T> lacking(Class<T> type, String component) {
    return RecordReader.OF.get(type).<C>readLacking(this, component).andThen(type::cast);
  }

  public String text(String column) {
    return requireNonNull(optionalText(column), column);
  }

  public @Nullable String optionalText(String column) {
    String text = read(() -> rows.getString(column));
    if (text != null) {
      ReadMeter.countText(text);
    }
    return text;
  }

  public UUID uuid(String column) {
    return requireNonNull(optionalUuid(column), column);
  }

  public @Nullable UUID optionalUuid(String column) {
    return read(() -> rows.getObject(column, UUID.class));
  }

  public <T> @Nullable T optionalId(String column, Function<UUID, T> type) {
    UUID value = optionalUuid(column);
    return value == null ? null : type.apply(value);
  }

  public int integer(String column) {
    return Math.toIntExact(number(column));
  }

  public @Nullable Integer optionalInteger(String column) {
    return read(() -> rows.getObject(column, Integer.class));
  }

  public long number(String column) {
    return requireNonNull(read(() -> (Number) rows.getObject(column)), column).longValue();
  }

  public boolean flag(String column) {
    return requireNonNull(read(() -> rows.getObject(column, Boolean.class)), column);
  }

  public LocalDate date(String column) {
    return requireNonNull(optionalDate(column), column);
  }

  public @Nullable LocalDate optionalDate(String column) {
    return read(() -> rows.getObject(column, LocalDate.class));
  }

  public Instant instant(String column) {
    return requireNonNull(optionalInstant(column), column);
  }

  public @Nullable Instant optionalInstant(String column) {
    OffsetDateTime time = read(() -> rows.getObject(column, OffsetDateTime.class));
    return time == null ? null : time.toInstant();
  }

  /** In the zone of the entity that the transaction is in. */
  public OffsetDateTime time(String column) {
    return instant(column).atZone(zone).toOffsetDateTime();
  }

  public @Nullable OffsetDateTime optionalTime(String column) {
    Instant time = optionalInstant(column);
    return time == null ? null : time.atZone(zone).toOffsetDateTime();
  }

  public byte[] bytes(String column) {
    return requireNonNull(read(() -> rows.getBytes(column)), column);
  }

  public <E extends Enum<E> & Coded> E coded(String column, Class<E> type) {
    return Coded.parse(type, text(column));
  }

  public <E extends Enum<E> & Coded> @Nullable E optionalCoded(String column, Class<E> type) {
    String code = optionalText(column);
    return code == null ? null : Coded.parse(type, code);
  }

  public <T> T json(String column, Class<T> type) {
    return requireNonNull(optionalJson(column, type), column);
  }

  public <T> @Nullable T optionalJson(String column, Class<T> type) {
    String json = optionalText(column);
    if (json == null) {
      return null;
    }
    ReadMeter.countNodes(json);
    return Json.read(json, type);
  }

  public <T> List<T> array(String column, Class<T> element) {
    Object[] values =
        requireNonNull(read(() -> (Object[]) rows.getArray(column).getArray()), column);
    return Arrays.stream(values).map(element::cast).toList();
  }

  private static <T> @Nullable T read(Read<T> read) {
    try {
      return read.get();
    } catch (SQLException e) {
      throw new StoreFailure(e);
    }
  }
}
