package co.legajo.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Restaura un respaldo en una instalación detenida.")
final class RestoreCommand implements Callable<Integer> {
  @Mixin DataOption data = new DataOption();

  @Option(
      names = "--ledger",
      paramLabel = "RUTA",
      description = "La copia más reciente de worm/ledger, si DIR no la conserva.")
  @Nullable Path ledger;

  @Option(
      names = "--sin-ledger",
      description = "Restaura aunque se haya perdido el ledger; queda en la auditoría.")
  boolean withoutLedger;

  @Parameters(paramLabel = "ARCHIVO", description = "El respaldo.")
  Path file = Path.of("");

  @Override
  public Integer call() throws IOException {
    Restore.Outcome outcome = Restore.run(file, data.path, ledger, withoutLedger);
    System.out.println(
        "Respaldo restaurado en "
            + data.path
            + switch (outcome.cause()) {
              case Restore.WITHOUT_LEDGER ->
                  ", sin ledger: lo que se eliminó después del respaldo vuelve a existir.";
              case Restore.WITH_COPIED_LEDGER ->
                  ", con una copia del ledger. Al iniciar, Legajo elimina de nuevo lo que ella registra;"
                      + " no conoce las eliminaciones, los holds ni los números posteriores a la copia.";
              default ->
                  ". Al iniciar, Legajo elimina de nuevo lo que se eliminó después del respaldo.";
            });
    outcome
        .replaced()
        .ifPresent(
            folder ->
                System.out.println(
                    "Lo reemplazado quedó en "
                        + folder
                        + ", donde ninguna eliminación lo alcanza: bórrelo cuando ya no lo necesite."));
    return ExitCode.OK;
  }
}
