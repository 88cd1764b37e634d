package co.legajo.launcher;

import static java.util.Objects.requireNonNull;

import co.legajo.launcher.verify.Verifier;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "verify",
    description =
        "Comprueba, sin servidor ni red, una exportación de auditoría, un AIP, un índice o un acta.")
final class VerifyCommand implements Callable<Integer> {
  private static final int INCONCLUSIVE = 3;

  @Spec @Nullable CommandSpec command;

  @Parameters(
      paramLabel = "ARCHIVO",
      description = "El zip, el XML o el PDF, tal como se descargó.")
  Path file = Path.of("");

  @Option(
      names = "--trust",
      paramLabel = "PEM",
      description = "Certificados en los que se confía; sin ellos no se comprueba quién firmó.")
  @Nullable Path trust;

  @Option(
      names = "--indice",
      paramLabel = "XML",
      description = "El índice de un AIP con su firma renovada, tal como se descarga hoy.")
  @Nullable Path index;

  @Override
  public Integer call() {
    PrintWriter out = requireNonNull(command).commandLine().getOut();
    return switch (Verifier.verify(file, index, trust, Instant.now(), out::println)) {
      case PASSED -> ExitCode.OK;
      case INCONCLUSIVE -> INCONCLUSIVE;
      case FAILED -> ExitCode.SOFTWARE;
    };
  }
}
