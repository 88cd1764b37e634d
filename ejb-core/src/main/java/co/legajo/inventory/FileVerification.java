package co.legajo.inventory;

import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Download;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.FiledDocument;
import co.legajo.records.store.LinkStore;
import co.legajo.register.Attachments;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads every file of an expediente that is being received, to check its hash. */
@ApplicationScoped
public class FileVerification {
  @Inject LinkStore links;
  @Inject Attachments attachments;
  @Inject Transactions transactions;

  /** Lists the files under the lock that it is given, reads them with none, and counts them. */
  int verify(Supplier<Expediente> locking) {
    Map<FileId, Download> files =
        transactions.get(
            () ->
                links.documentsOf(locking.get().id()).stream()
                    .map(FiledDocument::file)
                    .filter(Objects::nonNull)
                    .collect(Collectors.toMap(StoredFile::id, attachments::download)));
    List<FileId> damaged =
        files.entrySet().stream()
            .filter(file -> !intact(file.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    if (!damaged.isEmpty()) {
      throw Problem.conflict(
              "huella_no_coincide",
              "Hay archivos del expediente que faltan o cuya huella cambió ("
                  + damaged.size()
                  + ").")
          .with("anexos", damaged);
    }
    return files.size();
  }

  /** A download checks the hash, and has a damaged file repaired if another copy is sound. */
  private static boolean intact(Download file) {
    try (InputStream bytes = file.content().get()) {
      bytes.transferTo(OutputStream.nullOutputStream());
      return true;
    } catch (IOException | Problem e) {
      if (e instanceof Problem outage && outage.code().equals("almacen_no_disponible")) {
        throw outage;
      }
      return false;
    }
  }
}
