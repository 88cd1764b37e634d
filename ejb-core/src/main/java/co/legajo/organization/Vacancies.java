package co.legajo.organization;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.identity.store.AbsenceStore;
import co.legajo.identity.store.Ausencia;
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
  @Inject AbsenceStore absences;
  @Inject Audit audit;

  /** A chief stops heading an office that they leave. {@code heir}, if given, heads it instead. */
  void follow(Account account, List<DependenciaId> formerOffices, @Nullable AccountId heir) {
    for (Office office : offices.headedBy(account.id())) {
      if (!account.enabled()
          || (formerOffices.contains(office.id()) && !account.offices().contains(office.id()))) {
        editing.change(office.id(), new OfficeChange(null, null, new Clearable<>(heir)));
      }
    }
    if (!account.enabled()) {
      absences.of(account.id()).forEach(this::end);
    }
    if (!account.enabled() || !account.roles().contains(Role.FUNCIONARIO)) {
      absences.coveredBy(account.id()).forEach(this::end);
    }
  }

  void end(Ausencia absence) {
    absences.delete(absence.id());
    audit.record(AuditAction.ABSENCE_ENDED, absence.usuarioId(), factsOf(absence));
  }

  static Facts factsOf(Ausencia absence) {
    return facts()
        .id("suplente_id", absence.suplenteId())
        .date("desde", absence.desde())
        .date("hasta", absence.hasta());
  }
}
