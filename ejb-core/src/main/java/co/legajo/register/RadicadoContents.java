package co.legajo.register;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.RadicadoText;
import co.legajo.records.store.RadicadoTextStore;
import co.legajo.records.store.RegisterEntry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores the text and the files of a radicado, with their audit entry and their event. */
@ApplicationScoped
public class RadicadoContents {
  @Inject RadicadoTextStore texts;
  @Inject CustodyStore custody;
  @Inject Attachments attachments;
  @Inject Audit audit;
  @Inject Outbox outbox;

  /** The row in the register comes later, since the keys that refer to it are checked at commit. */
  List<Anexo> create(RegisterEntry entry, NewRadicado request, List<StoredFile> files) {
    RadicadoId id = entry.id();
    texts.save(
        id,
        new RadicadoText(
            request.asunto(),
            request.descripcion(),
            request.remitente(),
            request.destinatario(),
            entry.secrecy().fundamento()));
    List<Anexo> anexos = texts.attach(id, files, request.tipoDocumental(), entry.now().toInstant());
    custody.give(id, entry.office());
    audit.record(
        AuditAction.RADICADO_FILED,
        id,
        facts()
            .code("tipo", entry.tipo())
            .id("dependencia_id", entry.office())
            .code("nivel_acceso", entry.secrecy().nivel())
            .ids("anexos", anexos.stream().map(Anexo::id).toList()));
    outbox.emit(EventType.RADICADO_CREATED, id);
    return anexos;
  }

  /** Adds files to a radicado that is already filed and locked. */
  public void add(RadicadoId id, List<FileId> files, @Nullable String tipoDocumental, Instant now) {
    texts.attach(id, attachments.take(files), tipoDocumental, now);
    audit.record(AuditAction.ANEXOS_ADDED, id, facts().ids("anexos", files));
    outbox.emit(EventType.RADICADO_CHANGED, id);
  }
}
