package co.legajo.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.StoreFailure;
import jakarta.resource.ResourceException;
import jakarta.resource.spi.ResourceAllocationException;
import jakarta.transaction.RollbackException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import javax.transaction.xa.XAException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest {
  @Test
  void fullDiskIsAnOutageAndAMissingFileIsNot(@TempDir Path scratch) {
    Throwable full = catchThrowable(() -> Files.writeString(Path.of("/dev/full"), "x"));
    Throwable missing = catchThrowable(() -> DurableFiles.read(scratch.resolve("none")));

    assertThat(Failures.outageIn(new IllegalStateException(full)).map(Problem::code))
        .contains("almacen_no_disponible");
    assertThat(Failures.outageIn(missing)).isEmpty();
  }

  @Test
  void poolThatGivesNoConnectionIsAnOutageUnlessTheTransactionIsDoomed() {
    assertThat(Failures.codeOf(ofThePool(new ResourceException("not usable"))))
        .isEqualTo("base_no_disponible");
    assertThat(Failures.codeOf(ofThePool(new RollbackException()))).isEqualTo("error_interno");
  }

  @ParameterizedTest
  @CsvSource({
    "40001, true",
    "40P01, true",
    "55P03, true",
    "08006, true",
    "23505, false",
    ", false"
  })
  void lockConflictOrLostDatabaseIsTransient(String state, boolean expected) {
    assertThat(Failures.isTransient(new StoreFailure(new SQLException("of the driver", state))))
        .isEqualTo(expected);
  }

  @Test
  void refusalIsTransientOnlyIfItIsAnOutage() {
    assertThat(Failures.isTransient(new IllegalStateException(Problem.storeUnavailable())))
        .isTrue();
    assertThat(Failures.isTransient(new Problem(503, "danado", "Dañado.").lasting())).isFalse();
    assertThat(Failures.isTransient(Problem.notFound())).isFalse();
  }

  private static StoreFailure ofThePool(Exception cause) {
    return new StoreFailure(new SQLException("no state", new ResourceAllocationException(cause)));
  }

  @ParameterizedTest
  @CsvSource({
    "08006, base_no_disponible",
    "53100, base_no_disponible",
    "57P01, base_no_disponible",
    "57014, error_interno",
    "53400, error_interno",
    "23505, error_interno",
    ", error_interno"
  })
  void databaseIsDownOnlyForSomeStates(String state, String code) {
    var ofThePool = new SQLException("no state", new SQLException("of the driver", state));

    assertThat(Failures.codeOf(new StoreFailure(ofThePool))).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "This connection has been closed., base_no_disponible",
    "An I/O error occurred while sending to the backend., base_no_disponible",
    "FATAL: terminating connection due to administrator command, base_no_disponible",
    "ERROR: acta_pdfs is append-only, error_interno"
  })
  void commitThatPostgresDidNotRefuseMetAnOutage(String words, String code) {
    var ofPayara = new XAException("jakarta.resource.spi.LocalTransactionException: " + words);

    assertThat(Failures.codeOf(new IllegalStateException(ofPayara))).isEqualTo(code);
  }
}
