package co.legajo.table;

import static co.legajo.table.Allowance.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import co.legajo.kernel.Admission;
import co.legajo.kernel.Claim;
import co.legajo.kernel.Intent;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** An import that starts inside another stands for one that runs at the same time. */
class TableTurnsTest {
  private static final byte[] BODY = {1, 2, 3};

  private final TableTurns turns = new TableTurns(512 * MIB, Duration.ZERO);

  @SuppressWarnings("UnnecessaryAssignment") // There is no container to inject them.
  TableTurnsTest() {
    turns.scope = new Scope();
    turns.files =
        new WorkingFiles() {
          @Override
          public NamelessFile open() throws IOException {
            return new NamelessFile();
          }
        };
    turns.limits = new TableLimits();
    turns.limits.maxBytes = BODY.length;
  }

  @Test
  void oneEntityLeavesTurnsForTheOthers() {
    Problem third = small(1, () -> small(1, () -> refusal(() -> small(1, () -> "read"))));

    assertThat(third.status()).isEqualTo(503);
    assertThat(third.members()).containsEntry("limite", 4L);
    assertThat(small(1, () -> small(1, () -> small(2, () -> "read")))).isEqualTo("read");
  }

  @Test
  void largeImportKeepsOutAnotherLargeOneButNoSmallOne() {
    Problem second = large(1, () -> refusal(() -> large(2, () -> "read")));

    assertThat(second.code()).isEqualTo("servidor_ocupado");
    assertThat(second.members()).containsEntry("limite", 1L);
    assertThat(large(1, () -> small(2, () -> "read"))).isEqualTo("read");
  }

  @Test
  void tablePastItsAllowanceIsRefusedAndGivesItsTurnsBack() {
    for (int attempt = 0; attempt < 5; attempt++) {
      Problem refusal =
          refusal(
              () ->
                  run(
                      1,
                      new ByteArrayInputStream(BODY),
                      file -> {
                        file.allowance().keep(192 * MIB);
                        file.allowance().keep(1);
                        return "read";
                      }));

      assertThat(refusal.status() + " " + refusal.code()).isEqualTo("422 tabla");
      assertThat(refusal.detail()).contains("192 MiB");
      assertThat(refusal.members()).containsEntry("limite", 192L);
    }
  }

  @Test
  void bodyThatIsStillArrivingHoldsNoTurn() {
    InputStream slow =
        new ByteArrayInputStream(BODY) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return small(1, () -> small(1, () -> super.read(buffer, offset, length)));
          }
        };

    assertThat(run(1, slow, TableFile::sha256)).isEqualTo(Sha256.of(BODY));
  }

  @Test
  void bodyPastItsLimitIsRefused() {
    InputStream longer = new ByteArrayInputStream(new byte[BODY.length + 1]);

    assertThat(refusal(() -> run(1, longer, TableFile::size)).status()).isEqualTo(413);
  }

  private <T> T small(int entity, Supplier<T> meanwhile) {
    return run(entity, new ByteArrayInputStream(BODY), file -> meanwhile.get());
  }

  private <T> T large(int entity, Supplier<T> meanwhile) {
    return run(
        entity,
        new ByteArrayInputStream(BODY),
        file -> {
          file.allowance().keep(Allowance.SMALL_BYTES + 1);
          return meanwhile.get();
        });
  }

  private <T> T run(int entity, InputStream body, Function<TableFile, T> work) {
    TenantSlug slug = new TenantSlug("entidad" + entity);
    TenantRef tenant =
        new TenantRef(
            new TenantId(new UUID(0, entity)), slug, "Entidad", TenantRef.DEFAULT_ZONE, true);
    Scope.Exit exit =
        turns.scope.enter(new Admission(new Claim.Visitor(Intent.OPERATE, slug), tenant, null));
    try {
      return turns.run(new LimitedInput.Body(body, -1), "tabla", work);
    } finally {
      exit.leave();
    }
  }

  private static Problem refusal(Supplier<?> work) {
    return catchThrowableOfType(Problem.class, work::get);
  }
}
