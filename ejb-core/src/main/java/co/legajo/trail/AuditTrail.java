package co.legajo.trail;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.SUPERADMIN;

import co.legajo.audit.store.AuditId;
import co.legajo.audit.store.AuditRow;
import co.legajo.audit.store.Mentions;
import co.legajo.identity.store.StaffNameStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.store.Visibility;
import co.legajo.trail.store.AuditFilter;
import co.legajo.trail.store.AuditSearchStore;
import co.legajo.trail.store.MentionStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Reading the audit log. */
@Stateless
@UseCase
public class AuditTrail {
  @Inject AuditSearchStore log;
  @Inject MentionStore things;
  @Inject StaffNameStore staff;
  @Inject AccessRule access;
  @Inject Scope scope;

  /** An auditor reads their entity's log, and a superadmin the platform's. */
  @Purpose(OPERATE)
  @Allow(
      value = {AUDITOR, SUPERADMIN},
      platform = true)
  public Page<AuditEntry> entries(AuditFilter filter, PageRequest page) {
    return scope.caller().hasAny(SUPERADMIN) ? ofPlatform(filter, page) : ofEntity(filter, page);
  }

  private Page<AuditEntry> ofEntity(AuditFilter filter, PageRequest page) {
    Visibility open = access.toRecords();
    Visibility listed = open.byNumber();
    List<UUID> records =
        filter.number().map(number -> things.numbered(number, listed)).orElse(null);
    Page<AuditRow> rows = log.newestFirst(filter, records, page);
    Set<UUID> ids = Mentions.idsIn(rows.items());
    Mentions names =
        new Mentions(
            List.of(
                staff.users(ids),
                staff.offices(ids),
                things.radicados(ids, listed, open),
                things.expedientes(ids, listed, open),
                things.others(ids)));
    return rows.map(row -> new AuditEntry(row, names.of(row), null));
  }

  private Page<AuditEntry> ofPlatform(AuditFilter filter, PageRequest page) {
    if (filter.number().isPresent()) {
      throw Problem.invalid("numero", "la plataforma no tiene documentos con número");
    }
    Page<AuditRow> rows = log.newestFirst(filter, null, page);
    Set<UUID> ids = Mentions.idsIn(rows.items());
    Mentions names =
        new Mentions(List.of(staff.users(ids), things.entities(ids), things.runs(ids)));
    Map<AuditId, String> reasons = log.reasons(rows.map(AuditRow::id).items());
    return rows.map(row -> new AuditEntry(row, names.of(row), reasons.get(row.id())));
  }
}
