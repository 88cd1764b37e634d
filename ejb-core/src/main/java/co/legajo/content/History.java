package co.legajo.content;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditId;
import co.legajo.audit.store.Facts;
import co.legajo.audit.store.Mentions;
import co.legajo.content.store.FieldChange;
import co.legajo.content.store.HistoryEntry;
import co.legajo.content.store.NoteStore;
import co.legajo.content.store.RecordId;
import co.legajo.identity.store.StaffNameStore;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * Audits a change to a record. The log gets only the names of the fields. Their values go into
 * notes, which are destroyed with the record.
 */
@ApplicationScoped
public class History {
  @Inject Audit audit;
  @Inject NoteStore notes;
  @Inject StaffNameStore staff;

  public AuditId record(AuditAction action, RecordId record, Facts facts, FieldEdits changes) {
    AuditId entry =
        audit.record(
            action,
            record,
            facts.fields(changes.notes().stream().map(FieldChange::campo).toList()));
    changes.notes().forEach(note -> notes.add(entry, record, note));
    return entry;
  }

  public Page<HistoryEntry> of(RecordId record, PageRequest page) {
    Page<NoteStore.Noted> found = notes.history(record, page);
    Set<UUID> ids = Mentions.idsIn(found.map(NoteStore.Noted::entry).items());
    Mentions names = new Mentions(List.of(staff.users(ids), staff.offices(ids)));
    return found.map(one -> new HistoryEntry(one.entry(), one.notes(), names.of(one.entry())));
  }
}
