package co.legajo.organization;

import static co.legajo.organization.form.PreviewRow.RowEffect.SIN_CAMBIOS;

import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.Clearable;
import co.legajo.organization.ImportPlan.Affected;
import co.legajo.organization.form.Column;
import co.legajo.organization.form.FormTable;
import co.legajo.organization.form.OfficePlan;
import co.legajo.organization.form.PlannedOffice;
import co.legajo.organization.form.Roster;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns the offices' file into the requests that an administrator would make one by one. */
@ApplicationScoped
public class OfficeImportPlanner {
  private static final RowConstraints CONSTRAINTS =
      new RowConstraints(Map.of("codigo", Column.CODE, "nombre", Column.OFFICE_NAME));

  @Inject OfficeEditing editing;
  @Inject AccountStore accounts;

  ImportPlan plan(FormTable table, Roster roster) {
    OfficePlan plan = new OfficePlan(table, roster);
    List<PlannedOffice> changed =
        plan.topDown().stream().filter(office -> office.preview().efecto() != SIN_CAMBIOS).toList();
    changed.forEach(office -> CONSTRAINTS.check(office.row(), request(office)));
    return new ImportPlan(
        plan.offices().stream().map(PlannedOffice::preview).toList(),
        () -> changed.forEach(this::apply),
        changed.stream().flatMap(office -> affected(office, roster)).toList());
  }

  private void apply(PlannedOffice office) {
    Dependencia before = office.before();
    if (before == null) {
      editing.add(request(office));
    } else {
      editing.change(
          before.id(),
          new OfficeChange(
              office.nombre(),
              Objects.equals(office.padre(), before.padre())
                  ? null
                  : new Clearable<>(office.padre()),
              Objects.equals(office.jefe(), before.jefe())
                  ? null
                  : new Clearable<>(office.jefe())));
    }
    accounts.detachLoaded();
  }

  private static NewOffice request(PlannedOffice office) {
    return new NewOffice(office.codigo(), office.nombre(), office.padre(), office.jefe());
  }

  /** A chief who is replaced, and those above an office that moves away from them. */
  private static Stream<Affected> affected(PlannedOffice office, Roster roster) {
    Dependencia before = office.before();
    if (before == null) {
      return Stream.empty();
    }
    return Stream.concat(
        Stream.ofNullable(before.jefe())
            .filter(chief -> !chief.equals(office.jefe()))
            .map(chief -> new Affected(chief, office.row(), Column.CHIEF)),
        Objects.equals(office.padre(), before.padre())
            ? Stream.empty()
            : roster
                .chiefsAbove(before)
                .map(chief -> new Affected(chief, office.row(), Column.PARENT)));
  }
}
