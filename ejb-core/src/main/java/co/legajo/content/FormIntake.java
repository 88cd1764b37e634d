package co.legajo.content;

import co.legajo.content.store.StoredFile;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.Replies;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Problem;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Stores the files of a form straight in their place, for the record that the form creates. */
@ApplicationScoped
public class FormIntake {
  private static final Logger LOG = Logger.getLogger(FormIntake.class.getName());

  /** The sweep sets aside a file that has had no row for a day. */
  private static final Duration LONGEST_WAIT = Duration.ofHours(12);

  @Inject UploadIntake intake;
  @Inject StaffAllowance allowance;
  @Inject ContentStore content;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Scope scope;
  LongSupplier nanoTime = System::nanoTime;

  /**
   * Call it outside any transaction: it waits on the client. {@code creation} runs in one, and must
   * give each file a row. If it fails, or the request was answered before, the files are deleted.
   */
  public <T extends Record, R extends Identified> R receive(
      FileForm<T> form, int mostFiles, Class<R> type, BiFunction<T, List<StoredFile>, R> creation) {
    List<StoredFile> files = new ArrayList<>();
    AtomicBoolean created = new AtomicBoolean();
    try {
      storeAll(form, mostFiles, files);
      T data = form.data();
      Object request =
          List.of(data, files.stream().map(file -> List.of(file.nombre(), file.sha256())).toList());
      Supplier<R> create =
          () -> {
            R reply = creation.apply(data, files);
            // A commit that seems to fail may have happened, so from here on the files stay.
            created.set(true);
            return reply;
          };
      return transactions.get(() -> replies.once(request, type, create));
    } finally {
      if (!created.get()) {
        files.forEach(this::discard);
      }
    }
  }

  /** The caller must hear of the first failure, and the sweep finds a file that is left. */
  private void discard(StoredFile file) {
    try {
      content.delete(scope.tenant().id(), file.id());
    } catch (RuntimeException e) {
      LOG.log(Level.WARNING, e, () -> "File " + file.id().value() + " of a refused form is left");
    }
  }

  private void storeAll(FileForm<?> form, int most, List<StoredFile> stored) {
    long firstStoredAt = 0;
    for (var next = form.nextFile(); next.isPresent(); next = form.nextFile()) {
      if (stored.size() == most) {
        throw Problem.invalid("archivo", "admite hasta " + most + " archivos");
      }
      stored.add(intake.store(next.get(), allowance.bytesOfAFile(), allowance));
      firstStoredAt = stored.size() == 1 ? nanoTime.getAsLong() : firstStoredAt;
    }
    if (!stored.isEmpty() && nanoTime.getAsLong() - firstStoredAt > LONGEST_WAIT.toNanos()) {
      throw Problem.invalid(
          "archivo", "el formulario tardó más de 12 horas; suba cada archivo con POST /archivos");
    }
  }
}
