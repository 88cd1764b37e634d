package co.legajo.organization;

import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.identity.store.Ausencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Problem;
import co.legajo.tenant.store.Office;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/**
 * Who may name a stand-in. A stand-in gets the absent person's offices and signature, so nobody but
 * an administrator can hand out more than is theirs to give.
 */
@ApplicationScoped
public class AbsenceRights {
  @Inject AccountStore accounts;
  @Inject DependenciaStore offices;
  @Inject AbsenceStore absences;
  @Inject Scope scope;

  void requireToPlan(AccountId user, Absences.NewAbsence wanted) {
    if (scope.caller().hasAny(ADMIN)) {
      return;
    }
    AccountView absent = accounts.view(user);
    if (!leads(absent)
        && !(user.equals(scope.caller().id()) && gainsNothing(wanted.suplenteId(), absent))) {
      throw Problem.forbidden(
          "Esta ausencia la registra el jefe de la persona, o el administrador. Sin ellos, solo puede registrar la suya quien no firma, con un reemplazo de su misma dependencia.");
    }
    if (absences.coveredBy(user).stream()
        .anyMatch(other -> other.overlaps(wanted.desde(), wanted.hasta()))) {
      throw Problem.forbidden(
          "En esos días "
              + absent.nombre()
              + " reemplaza a otra persona: debe registrarla el administrador.");
    }
  }

  void requireToEnd(Ausencia absence) {
    Caller caller = scope.caller();
    if (!caller.hasAny(ADMIN)
        && !caller.id().equals(absence.usuarioId())
        && !leads(accounts.view(absence.usuarioId()))) {
      throw Problem.forbidden("La termina quien se ausentó, su jefe o el administrador.");
    }
  }

  /** The caller heads, or is above, every office of that user. */
  private boolean leads(AccountView user) {
    List<Office> headed = offices.headedBy(scope.caller().id());
    return user.home().isPresent()
        && Stream.concat(user.dependencias().stream(), user.jefeDe().stream())
            .map(offices::withCode)
            .allMatch(
                office -> headed.stream().anyMatch(top -> offices.isWithin(office.id(), top.id())));
  }

  private boolean gainsNothing(AccountId standIn, AccountView absent) {
    AccountView other = accounts.view(standIn);
    return !absent.signs()
        && absent.dependencias().stream().map(offices::withCode).allMatch(other::belongsTo);
  }
}
