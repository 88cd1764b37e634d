package co.legajo.register;

import co.legajo.content.ContentStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.content.store.UploadStore;
import co.legajo.damage.VerifiedDownloads;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns the caller's uploads into files of a record, and serves them. */
@ApplicationScoped
public class Attachments {
  private static final Set<String> PAGED = Set.of("application/pdf", "image/tiff");

  @Inject UploadStore uploads;
  @Inject ContentStore content;
  @Inject VerifiedDownloads downloads;
  @Inject PageCount pageCount;
  @Inject Outbox outbox;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The files, in the order asked for. They stop being temporary if the transaction commits. */
  public List<StoredFile> take(List<FileId> ids) {
    return takeLater(ids, List.of()).get();
  }

  /** The uploads, and then files that came with the request itself. */
  Later<List<StoredFile>> takeLater(List<FileId> ids, List<StoredFile> brought) {
    Later<List<StoredFile>> taken = ids.isEmpty() ? List::of : uploads.take(ids, scope.account());
    return taken.map(
        found -> {
          List<StoredFile> files = inOrder(ids, found);
          files.addAll(brought);
          if (files.size() > NewRadicado.MOST_FILES) {
            throw Problem.invalid(
                "archivos", "admite hasta " + NewRadicado.MOST_FILES + " elementos");
          }
          outbox.emitAll(EventType.SECOND_COPY_DUE, files.stream().map(StoredFile::id).toList());
          return files;
        });
  }

  private List<StoredFile> inOrder(List<FileId> ids, List<StoredFile> found) {
    Map<FileId, StoredFile> taken = new HashMap<>();
    found.forEach(file -> taken.put(file.id(), file));
    List<StoredFile> files = new ArrayList<>();
    for (FileId id : ids) {
      StoredFile file = taken.remove(id);
      // A sweep that was cut short leaves a row with no bytes.
      if (file == null || !content.exists(scope.tenant().id(), id)) {
        throw Problem.invalid(
            "archivos",
            "el archivo "
                + id.value()
                + " no existe, venció, ya fue anexado o lo subió otro usuario");
      }
      files.add(file);
    }
    return files;
  }

  /** Makes files temporary again, as the caller's uploads. */
  public void release(List<StoredFile> files) {
    files.forEach(file -> uploads.add(file, scope.account(), clock.instant()));
  }

  public Download download(StoredFile file) {
    TenantId tenant = scope.tenant().id();
    return downloads.of(
        file.id(),
        file.sha256(),
        new Download(
            file.nombre(), file.formato(), file.tamano(), () -> content.open(tenant, file.id())));
  }

  /** Those of the files that the caller has uploaded, and could take. */
  public List<StoredFile> uploaded(Collection<FileId> ids) {
    return uploads.own(ids, scope.account());
  }

  /** Empty for a file that is neither a PDF nor a TIFF, cannot be read, or whose bytes are lost. */
  public Optional<Integer> pages(StoredFile file) {
    TenantId tenant = scope.tenant().id();
    return PAGED.contains(file.formato()) && content.exists(tenant, file.id())
        ? content.inspect(tenant, file.id(), bytes -> pageCount.of(tenant, bytes))
        : Optional.empty();
  }
}
