package co.legajo.organization;

import static co.legajo.audit.store.AuditAction.OFFICES_IMPORTED;
import static co.legajo.audit.store.AuditAction.USERS_IMPORTED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.organization.form.PreviewRow.RowEffect.CAMBIA;
import static co.legajo.organization.form.PreviewRow.RowEffect.CREA;
import static co.legajo.organization.form.PreviewRow.RowEffect.SIN_CAMBIOS;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.kernel.Allow;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.organization.form.Form;
import co.legajo.organization.form.FormReader;
import co.legajo.organization.form.FormTable;
import co.legajo.organization.form.PreviewRow;
import co.legajo.organization.form.Roster;
import co.legajo.table.Issues;
import co.legajo.table.RowIssue;
import co.legajo.table.TableFile;
import co.legajo.table.TableLimits;
import co.legajo.table.TableTurns;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;

/** Imports an entity's offices or its users, all or nothing. It deletes nothing. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class OrganizationImport {
  // All rows go in one transaction, for which every other change to an account or office waits.
  private static final int MOST_ROWS = 5000;

  @Inject OfficeImportPlanner offices;
  @Inject UserImportPlanner users;
  @Inject Rosters rosters;
  @Inject AffectedWork work;
  @Inject TableTurns turns;
  @Inject TableLimits limits;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Audit audit;

  /** What would be imported, row by row. */
  public record OrganizationPreview(
      int nuevos,
      int cambiados,
      int sinCambios,
      List<PreviewRow> filas,
      List<RowIssue> advertencias,
      boolean simulado) {}

  /** Names an import in the audit log. */
  public record OrganizationImportId(UUID value) implements Identifier {}

  /** What was imported. */
  public record OrganizationImported(
      OrganizationImportId id,
      int nuevos,
      int cambiados,
      int sinCambios,
      List<RowIssue> advertencias)
      implements Identified {}

  private record Reading(Roster roster, ImportPlan plan, Issues issues) {}

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public OrganizationPreview preview(Form form, LimitedInput.Body body) {
    return turns.run(body, form.refusalCode(), file -> previewOf(read(form, file)));
  }

  private OrganizationPreview previewOf(Reading reading) {
    ImportPlan plan = reading.plan();
    work.warnOf(plan);
    return new OrganizationPreview(
        plan.count(CREA),
        plan.count(CAMBIA),
        plan.count(SIN_CAMBIOS),
        plan.rows(),
        reading.issues().warnings(),
        true);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public OrganizationImported importFile(Form form, LimitedInput.Body body) {
    return turns.run(body, form.refusalCode(), file -> importOnce(form, file));
  }

  private OrganizationImported importOnce(Form form, TableFile file) {
    Reading reading = read(form, file);
    List<Object> request = List.of(form.name(), file.sha256());
    OrganizationImported imported =
        transactions.get(
            () -> replies.once(request, OrganizationImported.class, () -> store(form, reading)));
    work.release();
    return imported;
  }

  /** Outside any transaction, since a large table may have to wait for a second turn. */
  private Reading read(Form form, TableFile file) {
    FormTable table = FormReader.read(form, file, Math.min(MOST_ROWS, limits.rows()));
    Roster roster = transactions.get(rosters::lock);
    ImportPlan plan =
        form == Form.OFFICES ? offices.plan(table, roster) : users.plan(table, roster);
    table.requireValid();
    return new Reading(roster, plan, table.issues());
  }

  private OrganizationImported store(Form form, Reading reading) {
    if (!rosters.lock().sameAs(reading.roster())) {
      throw Problem.conflict(
          "organizacion_modificada",
          "Alguien cambió usuarios o dependencias mientras se leía el archivo. No se importó nada; revíselo de nuevo.");
    }
    ImportPlan plan = reading.plan();
    plan.apply().run();
    OrganizationImported imported =
        new OrganizationImported(
            new OrganizationImportId(Uuids.next()),
            plan.count(CREA),
            plan.count(CAMBIA),
            plan.count(SIN_CAMBIOS),
            reading.issues().warnings());
    if (imported.nuevos() + imported.cambiados() > 0) {
      audit.record(
          form == Form.OFFICES ? OFFICES_IMPORTED : USERS_IMPORTED,
          imported.id(),
          facts().number("nuevos", imported.nuevos()).number("cambiados", imported.cambiados()));
    }
    return imported;
  }
}
