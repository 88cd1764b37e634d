package co.legajo.organization;

import static co.legajo.audit.store.AuditAction.OFFICE_CREATED;
import static co.legajo.audit.store.AuditAction.OFFICE_RENAMED;
import static co.legajo.audit.store.AuditAction.OFFICE_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.tenant.store.Office;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds and changes offices, and audits what really changed. */
@ApplicationScoped
public class OfficeEditing {
  @Inject DependenciaStore offices;
  @Inject AccountStore accounts;
  @Inject AbsenceEnding absences;
  @Inject Audit audit;

  Office add(NewOffice wanted) {
    accounts.lockAll();
    if (offices.find(wanted.codigo()).isPresent()) {
      throw Problem.conflict("dependencia_existente", "Ya existe una dependencia con ese código.");
    }
    Office office = new Office(wanted.codigo(), wanted.nombre());
    office.placeUnder(parentFor(office, wanted.padre()));
    office.appoint(chief(wanted.jefe()));
    offices.add(office);
    Optional.ofNullable(office.jefe()).ifPresent(absences::followNewPost);
    audit.record(OFFICE_CREATED, office.id(), placeOf(office));
    return office;
  }

  /**
   * Gives the fields that changed. A chief who is replaced may then need {@code
   * OpenWork.releaseAll}.
   */
  List<String> change(DependenciaId id, OfficeChange change) {
    accounts.lockAll();
    Office office = offices.get(id);
    office.requireOpen();
    AccountId formerChief = office.jefe();
    ChangedFields changed = new ChangedFields();
    if (change.padre() != null) {
      changed.set(
          "padre",
          office::padre,
          () -> office.placeUnder(parentFor(office, requireNonNull(change.padre()).value())));
    }
    if (change.jefe() != null) {
      changed.set(
          "jefe", office::jefe, () -> office.appoint(chief(requireNonNull(change.jefe()).value())));
    }
    if (changed.names().contains("jefe")) {
      Optional.ofNullable(office.jefe()).ifPresent(absences::followNewPost);
    }
    if (!changed.names().isEmpty()) {
      Facts facts = placeOf(office).fields(changed.names());
      audit.record(
          OFFICE_UPDATED,
          id,
          Objects.equals(formerChief, office.jefe())
              ? facts
              : facts.id("jefe_anterior_id", formerChief));
    }
    if (changed.set("nombre", office::nombre, change.nombre(), office::rename)) {
      audit.record(OFFICE_RENAMED, id);
    }
    return changed.names();
  }

  private @Nullable DependenciaId parentFor(Office office, @Nullable String codigo) {
    if (codigo == null || codigo.isBlank()) {
      return null;
    }
    if (codigo.strip().equals(office.codigo())) {
      throw Problem.invalid("padre", "una dependencia no puede depender de sí misma");
    }
    Dependencia parent = offices.named(codigo, "padre");
    if (offices.isWithin(parent.id(), office.id())) {
      throw Problem.invalid(
          "padre",
          "%s ya está bajo %s, y se formaría un ciclo".formatted(parent.nombre(), office.nombre()));
    }
    return parent.id();
  }

  private @Nullable AccountId chief(@Nullable AccountId user) {
    return user == null ? null : accounts.enabledUser(user, "jefe").id();
  }

  private static Facts placeOf(Office office) {
    return facts().id("padre_id", office.padre()).id("jefe_id", office.jefe());
  }
}
