package co.legajo.records.store;

import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Role;
import java.time.LocalDate;
import java.util.Set;

/**
 * The one rule of who sees a record, as a condition on a table that has {@code id}, {@code
 * nivel_acceso} and {@code reserva_hasta}. Clearance must reach its own level and that of every
 * expediente that holds it. A reserve that has run out is clasificada.
 */
public record Visibility(
    NivelAcceso clearance,
    boolean everyOffice,
    Set<DependenciaId> offices,
    boolean committee,
    LocalDate today) {

  /** For the system's own work, and for the reply to whoever has just written a record. */
  public static final Visibility ALL =
      new Visibility(NivelAcceso.RESERVADA, true, Set.of(), false, LocalDate.EPOCH);

  public static Visibility of(Caller caller, LocalDate today) {
    return new Visibility(
        caller.clearance(),
        caller.hasAny(Role.RADICADOR, Role.ARCHIVISTA, Role.AUDITOR),
        caller.reach().offices(),
        caller.hasAny(Role.COMITE),
        today);
  }

  public Visibility inEveryOffice() {
    return new Visibility(clearance, true, offices, committee, today);
  }

  /**
   * Every visible record is in the custody of one of these. Empty if the rule gives no such bound.
   */
  public Set<DependenciaId> confinedTo() {
    return everyOffice || committee ? Set.of() : offices;
  }

  public Query restrict(Query query, String table) {
    return query.where(condition(query, table));
  }

  /** The rule as SQL, for use inside a larger condition. It binds its values in the query. */
  public String condition(Query query, String table) {
    query.bind("today", today);
    String cleared =
        switch (clearance) {
          case PUBLICA -> "(%1$s.nivel_acceso = 'publica' AND NOT " + inherits("true") + ")";
          case CLASIFICADA ->
              "((%1$s.nivel_acceso <> 'reservada' OR %1$s.reserva_hasta < :today) AND NOT "
                  + inherits("reserva_hasta >= :today")
                  + ")";
          case RESERVADA -> "(%1$s.id IS NOT NULL)";
        };
    if (everyOffice) {
      return cleared.formatted(table);
    }
    query.bindAll("ownOffices", offices);
    String custody =
        "EXISTS (SELECT FROM custody WHERE record_id = %1$s.id AND dependencia_id = ANY (:ownOffices::uuid[]))";
    String beforeCommittee = " OR EXISTS (SELECT FROM committee_access WHERE record_id = %1$s.id)";
    return (cleared + " AND (" + custody + (committee ? beforeCommittee : "") + ")")
        .formatted(table);
  }

  private static String inherits(String restriction) {
    return "EXISTS (SELECT FROM inherited_restrictions WHERE radicado_id = %1$s.id AND "
        + restriction
        + ")";
  }
}
