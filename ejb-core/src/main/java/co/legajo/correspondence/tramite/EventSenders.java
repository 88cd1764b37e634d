package co.legajo.correspondence.tramite;

import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Role;
import java.util.List;

/**
 * Who, among those who may see a radicado, may send an event. A stand-in may send what the absent
 * person could.
 */
public enum EventSenders {
  READER(Role.FUNCIONARIO, Role.RADICADOR, Role.ARCHIVISTA),
  /** The office that has it, the chiefs above that office, or the counter. */
  OFFICE(Role.FUNCIONARIO, Role.RADICADOR),
  /**
   * The responsable. If there is none, anyone in its office, who thereby becomes the responsable.
   */
  HOLDER(Role.FUNCIONARIO),
  /** Whoever must approve or sign now. */
  TURN(Role.FUNCIONARIO),
  TURN_OR_OFFICE(Role.FUNCIONARIO),
  SYSTEM;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Role> roles;

  EventSenders(Role... roles) {
    this.roles = List.of(roles);
  }

  List<Role> roles() {
    return roles;
  }

  public boolean admits(Tramite tramite, Caller caller) {
    boolean inOffice = caller.oversees(tramite.office().id());
    boolean inCharge = caller.actsAs(tramite.responsable());
    boolean hasTurn = tramite.request().isOwnedBy(caller);
    return switch (this) {
      case READER -> true;
      case OFFICE -> inOffice || inCharge || caller.hasAny(Role.RADICADOR);
      case HOLDER ->
          inCharge || (caller.worksIn(tramite.office().id()) && tramite.responsable() == null);
      case TURN -> hasTurn;
      case TURN_OR_OFFICE -> hasTurn || inOffice || inCharge;
      case SYSTEM -> false;
    };
  }
}
