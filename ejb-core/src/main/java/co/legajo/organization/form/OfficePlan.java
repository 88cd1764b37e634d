package co.legajo.organization.form;

import static java.util.Comparator.comparingInt;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.organization.form.PreviewRow.Differences;
import co.legajo.retention.form.Office;
import co.legajo.table.Allowance;
import co.legajo.table.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the offices' file asks for. Its errors go to the table's issues. */
public final class OfficePlan {
  private final Roster roster;
  private final Allowance allowance;
  private final OfficeDirectory directory;
  private final OfficeCells cells;
  private final StaffDirectory staff;
  private final Map<String, PlannedOffice> planned = new LinkedHashMap<>();
  private final OfficeTree tree;

  public OfficePlan(FormTable table, Roster roster) {
    Map<FormRow, Office> offices = OfficeRows.identify(table, roster);
    this.roster = roster;
    this.allowance = table.allowance();
    this.directory = new OfficeDirectory(roster, List.copyOf(offices.values()));
    this.cells = new OfficeCells(directory);
    this.staff = new StaffDirectory(roster);
    offices.forEach((row, office) -> planned.put(office.codigo(), plan(row, office)));
    this.tree = new OfficeTree(parents());
    tree.cycles().forEach(this::refuse);
  }

  /** In the file's order. */
  public List<PlannedOffice> offices() {
    return List.copyOf(planned.values());
  }

  /**
   * Parents first. All that is above an office is then in its final place when the office moves, so
   * no step forms a cycle, even if the tree is turned round.
   */
  public List<PlannedOffice> topDown() {
    return planned.values().stream().sorted(comparingInt(it -> tree.depthOf(it.codigo()))).toList();
  }

  private PlannedOffice plan(FormRow row, Office office) {
    allowance.checkTime();
    Optional<Dependencia> before = roster.office(office.codigo());
    Optional<String> oldParent = before.map(Dependencia::padre);
    Optional<Person> oldChief = before.flatMap(it -> roster.person(it.jefe()));
    Optional<String> parent = parentIn(row, oldParent);
    Optional<Person> chief = chiefIn(row, oldChief);
    Differences differences =
        new Differences(allowance, before.isEmpty())
            .of(Column.OFFICE_NAME, before.map(Dependencia::nombre).orElse(""), office.nombre())
            .of(Column.PARENT, oldParent, parent, it -> it.map(directory::nameOf).orElse(""))
            .of(Column.CHIEF, oldChief, chief, it -> it.map(Person::nombre).orElse(""));
    AccountId chiefId = chief.map(Person::id).orElse(null);
    return new PlannedOffice(
        row,
        before.orElse(null),
        office.codigo(),
        office.nombre(),
        parent.orElse(null),
        chiefId,
        differences.in(row, office.codigo(), office.nombre()));
  }

  /** A blank cell is how every table shows the top of its tree, so it does not keep the parent. */
  private Optional<String> parentIn(FormRow row, Optional<String> present) {
    if (!row.has(Column.PARENT) && !row.has(Column.PARENT_CODE)) {
      return present;
    }
    if (!cells.saysNone(row.cell(Column.PARENT)) || !cells.saysNone(row.cell(Column.PARENT_CODE))) {
      return cells.one(row, Column.PARENT, Column.PARENT_CODE);
    }
    present.ifPresent(
        parent ->
            row.warn(
                Column.PARENT,
                "Deja de depender de %s, y queda en el primer nivel."
                    .formatted(Words.quoted(directory.nameOf(parent)))));
    return Optional.empty();
  }

  private Optional<Person> chiefIn(FormRow row, Optional<Person> present) {
    Optional<String> text = row.text(Column.CHIEF);
    if (text.isEmpty()) {
      return present;
    }
    return FormRow.saysNone(text.get()) ? Optional.empty() : staff.chief(row, text.get(), present);
  }

  private Map<String, String> parents() {
    Map<String, String> parents = new HashMap<>();
    for (Dependencia office : roster.offices()) {
      parents.compute(office.codigo(), (code, absent) -> office.padre());
    }
    planned.forEach((code, office) -> parents.compute(code, (same, old) -> office.padre()));
    return parents;
  }

  private void refuse(List<String> cycle) {
    for (int at = 0; at < cycle.size(); at++) {
      PlannedOffice office = planned.get(cycle.get(at));
      if (office != null) {
        String parent = Words.quoted(directory.nameOf(cycle.get((at + 1) % cycle.size())));
        String cause =
            cycle.size() == 1
                ? "Una dependencia no puede depender de sí misma: se forma un ciclo."
                : "Se forma un ciclo: depende de %s, que a su vez queda bajo %s."
                    .formatted(parent, Words.quoted(office.nombre()));
        office.row().error(Column.PARENT, cause);
      }
    }
  }
}
