package co.legajo.documents;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.DocumentoStore;
import co.legajo.register.Attachments;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives documentos their files. */
@ApplicationScoped
public class DocumentoFiles {
  @Inject Attachments attachments;
  @Inject DocumentoStore documentos;
  @Inject Transactions transactions;
  @Inject Outbox outbox;
  @Inject BusinessClock clock;

  /** One of the caller's uploads, and its pages if it has any that can be counted. */
  record Counted(StoredFile file, @Nullable Integer pages) {}

  /**
   * Call it outside any transaction, so that nothing is locked while the files are read. One that
   * is not the caller's upload is left out.
   */
  Map<FileId, Counted> count(List<FileId> ids) {
    Map<FileId, Counted> counted = new HashMap<>();
    for (StoredFile file : transactions.get(() -> attachments.uploaded(ids))) {
      counted.put(file.id(), new Counted(file, attachments.pages(file).orElse(null)));
    }
    return counted;
  }

  /**
   * Takes it from among those that were counted, so that no other documento of the request has it.
   */
  static Counted claim(FileId id, Map<FileId, Counted> counted) {
    Counted upload = counted.remove(id);
    if (upload == null) {
      throw Problem.invalid(
          "archivo", "venció, ya se usó o lo subió otro usuario: súbalo de nuevo");
    }
    return upload;
  }

  void addVersion(RadicadoId documento, Counted upload) {
    StoredFile file = attachments.take(List.of(upload.file().id())).get(0);
    documentos.addVersion(documento, file, upload.pages(), clock.instant());
    outbox.emit(EventType.TEXT_DUE, file.id());
  }
}
