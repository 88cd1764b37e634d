package co.legajo.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.content.store.UploadStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Constraints;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Replies;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.SteppedInput;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.ReplyStore;
import co.legajo.kernel.store.Uuids;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.tika.Tika;
import org.apache.tika.mime.MimeTypes;
import org.apache.tika.parser.EmptyParser;

/** Keeps uploads, which are temporary until their uploader attaches them. */
@ApplicationScoped
public class UploadIntake {
  /**
   * Detects types by magic bytes and names only, so that no parser sees an upload in the server's
   * own process.
   */
  private static final Tika TIKA = new Tika(MimeTypes.getDefaultMimeTypes(), EmptyParser.INSTANCE);

  private static final int TELLING_BYTES = 8192;
  private static final byte[] PDF = "%PDF-".getBytes(UTF_8);

  @Inject ContentStore content;
  @Inject UploadStore uploads;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject ReplyStore kept;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The name of a file, which is only ever shown: the bytes are kept by id. */
  public record FileName(@NotBlank @Size(max = 255) String nombre) {}

  /** What an uploader may still bring. Either method throws to refuse the file. */
  public interface Allowance {
    /** Before anything is read, with the declared length or else 1. It reserves nothing. */
    void requireRoom(long bytes);

    void take(long arrived);
  }

  /** Call it outside any transaction: it waits on the client. */
  public StoredFile receive(
      FileName name, LimitedInput.Body body, long limit, Allowance allowance) {
    StoredFile file = store(name, body, limit, allowance);
    List<String> request = List.of(file.nombre(), file.sha256());
    StoredFile reply =
        commit(file, () -> replies.once(request, StoredFile.class, () -> register(file)));
    if (!reply.id().equals(file.id())) {
      content.delete(scope.tenant().id(), file.id());
    }
    return reply;
  }

  /** For a file that Legajo has made or fetched. Call it outside any transaction. */
  public StoredFile keep(String nombre, InputStream bytes) {
    StoredFile file =
        store(
            nombre,
            new LimitedInput(new LimitedInput.Body(bytes, -1), "El archivo", Long.MAX_VALUE));
    return commit(file, () -> register(file));
  }

  /** Deletes those of the caller's uploads that were not attached. */
  public void discard(List<FileId> files) {
    transactions.run(
        () ->
            uploads
                .take(files, scope.account())
                .get()
                .forEach(file -> content.delete(scope.tenant().id(), file.id())));
  }

  /** After a restore: the backup's uploads may have been filed since, so none may be swept. */
  public void setAllAside() {
    for (FileId file : uploads.takeAll()) {
      content.setAside(scope.tenant().id(), file);
      kept.deleteAbout(file);
    }
  }

  /** The caller must give the file a row, or delete it. */
  StoredFile store(FileForm.File part, long limit, Allowance allowance) {
    var name = new FileName(part.nombre());
    Constraints.check(name);
    return store(name, new LimitedInput.Body(part.bytes(), -1), limit, allowance);
  }

  private StoredFile store(FileName name, LimitedInput.Body body, long limit, Allowance allowance) {
    InputStream counted = new SteppedInput(body.stream(), allowance::take);
    LimitedInput input =
        new LimitedInput(new LimitedInput.Body(counted, body.length()), "El archivo", limit);
    allowance.requireRoom(Math.max(body.length(), 1));
    return store(name.nombre(), input);
  }

  private StoredFile store(String nombre, LimitedInput input) {
    byte[] start = input.readUpTo(TELLING_BYTES);
    if (start.length == 0) {
      throw Problem.invalid("archivo", "está vacío; envíe sus bytes como cuerpo de la solicitud");
    }
    // An anonymous upload belongs to whoever knows its id, so that id must be random, not
    // time-ordered.
    FileId id = new FileId(scope.account() == null ? UUID.randomUUID() : Uuids.next());
    MessageDigest digest = Sha256.digest();
    content.put(
        scope.tenant().id(),
        id,
        new DigestInputStream(
            new SequenceInputStream(new ByteArrayInputStream(start), input), digest));
    return new StoredFile(
        id,
        nombre,
        formatOf(start, nombre),
        input.count(),
        HexFormat.of().formatHex(digest.digest()));
  }

  /** Tika tries hundreds of signatures in turn, which takes as long as storing a small file. */
  static String formatOf(byte[] start, String nombre) {
    boolean plainlyPdf =
        nombre.toLowerCase(Locale.ROOT).endsWith(".pdf")
            && Arrays.mismatch(start, PDF) == PDF.length;
    return plainlyPdf ? "application/pdf" : TIKA.detect(start, nombre);
  }

  private StoredFile commit(StoredFile stored, Supplier<StoredFile> registration) {
    try {
      return transactions.get(registration);
    } catch (Problem refusal) {
      // After any other failure the row may have been committed, so the bytes stay.
      content.delete(scope.tenant().id(), stored.id());
      throw refusal;
    }
  }

  private StoredFile register(StoredFile file) {
    uploads.add(file, scope.account(), clock.instant());
    return file;
  }
}
