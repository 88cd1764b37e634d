package co.legajo.content;

import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Constraints;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Replies;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Problem;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;

/** Stores the files of a form straight in their place, for the record that the form creates. */
@ApplicationScoped
public class FormIntake {
  @Inject UploadIntake intake;
  @Inject StaffAllowance allowance;
  @Inject ContentStore content;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Scope scope;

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
      return transactions.get(
          () -> {
            AtomicBoolean isNew = new AtomicBoolean();
            R reply =
                replies.once(
                    request,
                    type,
                    () -> {
                      isNew.set(true);
                      return creation.apply(data, files);
                    });
            // A commit that seems to fail may have happened, so from here on the files stay.
            created.set(isNew.get());
            return reply;
          });
    } finally {
      if (!created.get()) {
        files.forEach(file -> content.delete(scope.tenant().id(), file.id()));
      }
    }
  }

  private void storeAll(FileForm<?> form, int most, List<StoredFile> stored) {
    for (var next = form.nextFile(); next.isPresent(); next = form.nextFile()) {
      if (stored.size() == most) {
        throw Problem.invalid("archivo", "admite hasta " + most + " archivos");
      }
      var name = new UploadIntake.FileName(next.get().nombre());
      Constraints.check(name);
      var body = new LimitedInput.Body(next.get().bytes(), -1);
      stored.add(intake.store(name, body, allowance.bytesOfAFile(), allowance));
    }
  }
}
