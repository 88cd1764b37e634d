package co.legajo.organization;

import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Clearable;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Role;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.Office;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends the headships and the absences that a changed account can no longer be part of. */
@ApplicationScoped
public class Vacancies {
  @Inject DependenciaStore offices;
  @Inject OfficeEditing editing;
  @Inject AbsenceEnding absences;

  /** A chief stops heading an office that they leave. {@code heir}, if given, heads it instead. */
  void follow(
      Account account,
      List<DependenciaId> formerOffices,
      boolean newSigner,
      @Nullable AccountId heir) {
    for (Office office : offices.headedBy(account.id())) {
      if (!account.enabled()
          || (formerOffices.contains(office.id()) && !account.offices().contains(office.id()))) {
        editing.change(office.id(), new OfficeChange(null, null, new Clearable<>(heir)));
      }
    }
    if (!account.enabled()) {
      absences.endOwn(account.id());
    }
    if (!account.enabled() || !account.roles().contains(Role.FUNCIONARIO)) {
      absences.endCoveredBy(account.id());
    }
    if (newSigner || !formerOffices.equals(account.offices())) {
      absences.followNewPost(account.id());
    }
  }
}
