package co.legajo.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantRef;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class FormIntakeTest {
  private Duration now = Duration.ZERO;
  private int discards;

  private record Data() {}

  @Test
  void formWhoseFirstFileHasWaitedTooLongIsRefusedEvenIfNoFileCanBeDeleted() {
    FormIntake forms = new FormIntake();
    forms.nanoTime = () -> now.toNanos();
    forms.allowance = new StaffAllowance();
    forms.intake =
        new UploadIntake() {
          @Override
          StoredFile store(FileForm.File part, long limit, Allowance allowance) {
            now = now.plusHours(7);
            return new StoredFile(new FileId(UUID.randomUUID()), part.nombre(), "", 1, "");
          }
        };
    forms.scope =
        new Scope() {
          @Override
          public TenantRef tenant() {
            discards++;
            throw new IllegalStateException("A fault that the test causes");
          }
        };
    forms.content = new DirectoryContentStore(Path.of("unused"));

    assertThatThrownBy(
            () -> forms.receive(formOf(3), 500, StoredFile.class, (data, files) -> files.get(0)))
        .isInstanceOfSatisfying(
            Problem.class, refusal -> assertThat(refusal.detail()).contains("12 horas"));
    assertThat(discards).isEqualTo(3);
  }

  private static FileForm<Data> formOf(int files) {
    return new FileForm<>() {
      private int left = files;

      @Override
      public Optional<File> nextFile() {
        return left-- > 0
            ? Optional.of(new File("oficio.pdf", InputStream.nullInputStream()))
            : Optional.empty();
      }

      @Override
      public Data data() {
        return new Data();
      }
    };
  }
}
