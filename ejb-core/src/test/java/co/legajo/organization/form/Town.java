package co.legajo.organization.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.Uuids;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFiles;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A fictitious entity, and what a file would do to it, as lines of text. */
final class Town {
  private static final AccountId ADMIN = new AccountId(Uuids.next());
  private static final AccountId ANA = new AccountId(Uuids.next());

  private final List<Dependencia> offices = new ArrayList<>();
  private final List<Person> people = new ArrayList<>();

  record Outcome(List<String> rows, List<String> errors, List<String> warnings) {}

  /** Ana is in 110 and heads it. */
  Town() {
    office("010", "Despacho", null);
    offices.add(dependencia("110", "Hacienda", "010", ANA, null));
    office("120", "Salud, Educación y Cultura", "010");
    office("SG", "Secretaría General", "010");
    offices.add(dependencia("900", "Obras", "010", null, "110"));
    user(ADMIN, "admin", "Administradora", List.of(), Role.ADMIN, true);
    user(ANA, "ana", "Ana Pérez", List.of("110"), Role.FUNCIONARIO, true);
  }

  Town office(String code, String name, @Nullable String parent) {
    offices.add(dependencia(code, name, parent, null, null));
    return this;
  }

  Town user(String username, String name, boolean enabled) {
    user(new AccountId(Uuids.next()), username, name, List.of(), Role.FUNCIONARIO, enabled);
    return this;
  }

  Roster roster() {
    return new Roster(offices, people);
  }

  static FormTable table(Form form, byte[] file) {
    return FormReader.read(form, TableFiles.of(file), 5000);
  }

  Outcome offices(String csv) {
    return read(Form.OFFICES, csv.getBytes(UTF_8));
  }

  Outcome users(String csv) {
    return read(Form.USERS, csv.getBytes(UTF_8));
  }

  Outcome read(Form form, byte[] file) {
    FormTable table = table(form, file);
    List<PreviewRow> rows =
        form == Form.OFFICES
            ? new OfficePlan(table, roster())
                .offices().stream().map(PlannedOffice::preview).toList()
            : UserPlan.of(table, roster(), ADMIN).stream().map(PlannedUser::preview).toList();
    return new Outcome(
        rows.stream().map(Town::line).toList(),
        lines(table.issues().errors()),
        lines(table.issues().warnings()));
  }

  private static String line(PreviewRow row) {
    return row.clave()
        + " "
        + row.efecto().code()
        + row.cambios().stream()
            .map(change -> " | " + change.columna() + ": " + change.despues())
            .collect(joining());
  }

  private static List<String> lines(List<RowIssue> issues) {
    return issues.stream().map(it -> it.fila() + " " + it.columna() + ": " + it.motivo()).toList();
  }

  private void user(
      AccountId id, String username, String name, List<String> in, Role role, boolean enabled) {
    String email = username + "@alcaldia.example";
    people.add(
        new Person(
            id,
            username,
            name,
            email,
            "Profesional",
            in,
            Set.of(role),
            true,
            NivelAcceso.RESERVADA,
            enabled));
  }

  private static Dependencia dependencia(
      String code,
      String name,
      @Nullable String parent,
      @Nullable AccountId chief,
      @Nullable String heir) {
    LocalDate closed = heir == null ? null : LocalDate.of(2026, 1, 1);
    return new Dependencia(
        new DependenciaId(Uuids.next()), code, name, parent, chief, null, heir, closed);
  }
}
