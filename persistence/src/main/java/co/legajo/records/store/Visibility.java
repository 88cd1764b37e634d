package co.legajo.records.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Role;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one rule of who sees a record, as a condition on a table that has {@code id}, {@code
 * nivel_acceso} and {@code reserva_hasta}. Clearance must reach its own level and that of every
 * expediente that holds it. A reserve that has run out is clasificada. A record under reader lists
 * is then for those who are on them all, and any other for the offices that hold or held it.
 *
 * @param reader the user, if any list names them
 */
public record Visibility(
    NivelAcceso clearance,
    boolean everyOffice,
    Set<DependenciaId> offices,
    boolean committee,
    @Nullable AccountId reader,
    Lists lists,
    LocalDate today) {

  /** For the system's own work, and for the reply to whoever has just written a record. */
  public static final Visibility ALL =
      new Visibility(
          NivelAcceso.RESERVADA, true, Set.of(), false, null, Lists.IGNORE, LocalDate.EPOCH);

  private static final int MOST_BOUNDING_OFFICES = 8;

  private static final String OWN_LISTS =
      "ARRAY(SELECT list_id FROM readers WHERE account_id = :reader)";

  /** What a list does to a record for someone who is not on it. */
  public enum Lists {
    HIDE,
    MASK,
    IGNORE
  }

  public static Visibility of(Caller caller, LocalDate today) {
    return new Visibility(
        caller.clearance(),
        caller.hasAny(Role.RADICADOR, Role.ARCHIVISTA, Role.AUDITOR),
        caller.reach().offices(),
        caller.hasAny(Role.COMITE),
        caller.namedReader() ? caller.id() : null,
        Lists.HIDE,
        today);
  }

  /** The archive and the auditor know by number the expedientes whose readers they are not. */
  public static Visibility ofShelves(Caller caller, LocalDate today) {
    Visibility records = of(caller, today);
    return caller.hasAny(Role.ARCHIVISTA, Role.AUDITOR) ? records.byNumber() : records;
  }

  public Visibility inEveryOffice() {
    return new Visibility(clearance, true, offices, committee, reader, lists, today);
  }

  public Visibility clearedFor(NivelAcceso level) {
    return new Visibility(level, everyOffice, offices, committee, reader, lists, today);
  }

  /**
   * Also the records that only a list would hide. Whatever shows their text must leave it out where
   * {@link #masked} holds.
   */
  public Visibility byNumber() {
    return new Visibility(clearance, everyOffice, offices, committee, reader, Lists.MASK, today);
  }

  /** Whether the user sees only what their own offices and lists hold. */
  boolean confined() {
    return !everyOffice && !committee;
  }

  /**
   * An SQL array of offices, of which some has custody of each visible record. Empty if there is no
   * such bound, or if it is too long to help a search. It uses the values that {@link #condition}
   * binds.
   */
  public String confinedTo() {
    if (!confined() || offices.size() > MOST_BOUNDING_OFFICES) {
      return "'{}'::uuid[]";
    }
    return reader == null
        ? ":ownOffices::uuid[]"
        : ":ownOffices::uuid[] || ARRAY(SELECT DISTINCT r.dependencia_id FROM listed_records l JOIN radicados r ON r.id = l.record_id WHERE l.list_id = ANY (%s))"
            .formatted(OWN_LISTS);
  }

  /**
   * A query for the {@code record_id} of all that the user's offices and lists hold. It uses the
   * values that {@link #condition} binds.
   */
  public String heldRecords() {
    return "SELECT record_id FROM custody WHERE dependencia_id = ANY (:ownOffices::uuid[])"
        + (reader == null
            ? ""
            : " UNION ALL SELECT record_id FROM listed_records WHERE list_id = ANY ("
                + OWN_LISTS
                + ")");
  }

  public Query restrict(Query query, String table) {
    return query.where(condition(query, table));
  }

  /** The rule as SQL, for use inside a larger condition. It binds its values in the query. */
  public String condition(Query query, String table) {
    bindReader(query).bind("today", today);
    String rule = cleared();
    if (!everyOffice) {
      bindHolders(query);
      String beforeCommittee =
          " OR EXISTS (SELECT FROM committee_access WHERE record_id = %1$s.id)";
      rule += " AND (" + held() + (committee ? beforeCommittee : "") + ")";
    }
    return rule.formatted(table)
        + (lists == Lists.HIDE ? " AND NOT " + leftOff(table + ".id") : "");
  }

  /** SQL for whether a record that {@link #condition} admits is admitted only by its number. */
  public String masked(String id) {
    return lists == Lists.MASK ? leftOff(id) : "false";
  }

  Query bindHolders(Query query) {
    return bindReader(query).bindAll("ownOffices", offices);
  }

  /** For a statement that does not use {@link #condition}. */
  public Query bindReader(Query query) {
    return query.bind("reader", reader);
  }

  /**
   * SQL for whether the record with this id is under a list that does not name the user. It needs
   * {@link #bindReader}.
   */
  public String leftOff(String id) {
    if (lists == Lists.IGNORE) {
      return "false";
    }
    // As a join, a reader's test is planned as a scan of every listed record for each row.
    return "EXISTS (SELECT FROM listed_records WHERE record_id = %s%s)"
        .formatted(id, reader == null ? "" : " AND list_id <> ALL (" + OWN_LISTS + ") OFFSET 0");
  }

  private String cleared() {
    return switch (clearance) {
      case PUBLICA -> "(%1$s.nivel_acceso = 'publica' AND NOT " + inherits("true") + ")";
      case CLASIFICADA ->
          "((%1$s.nivel_acceso <> 'reservada' OR %1$s.reserva_hasta < :today) AND NOT "
              + inherits("reserva_hasta >= :today")
              + ")";
      case RESERVADA -> "(%1$s.id IS NOT NULL)";
    };
  }

  /**
   * With one office the planner may start from what it holds. With several it misjudges that, and
   * would search the index once for each office and row, so they are only a test on each row.
   * {@link CustodyStore#fewHeld} then gives lists their other way in.
   */
  private String held() {
    boolean one = offices.size() <= 1;
    String own =
        one
            ? "%s = (:ownOffices::uuid[])[1]"
            : "array_position(:ownOffices::uuid[], %s) IS NOT NULL";
    String holding =
        reader == null
            ? "custody WHERE record_id = %1$s.id AND " + own.formatted("dependencia_id")
            : "holders WHERE record_id = %1$s.id AND CASE WHEN listed THEN holder_id = ANY ("
                + OWN_LISTS
                + ") ELSE "
                + own.formatted("holder_id")
                + " END";
    return "EXISTS (SELECT FROM " + holding + (one ? ")" : " OFFSET 0)");
  }

  private static String inherits(String restriction) {
    return "EXISTS (SELECT FROM inherited_restrictions WHERE radicado_id = %1$s.id AND "
        + restriction
        + ")";
  }
}
