package co.legajo.launcher;

import co.legajo.launcher.verify.Unreadable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
    name = "legajo",
    description = "Sistema de gestión de documentos electrónicos de archivo.",
    synopsisHeading = "Uso: ",
    commandListHeading = "Órdenes:%n",
    synopsisSubcommandLabel = "ORDEN",
    scope = ScopeType.INHERIT,
    subcommands = {
      DemoCommand.class,
      ServeCommand.class,
      BackupCommand.class,
      RestoreCommand.class,
      VerifyCommand.class
    })
public final class Legajo {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Muestra esta ayuda.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Muestra la versión.")
  boolean version;

  public static void main(String[] arguments) {
    System.exit(commandLine().execute(arguments));
  }

  public static CommandLine commandLine() {
    var legajo = new CommandLine(new Legajo());
    legajo
        .getCommandSpec()
        .version("Legajo " + Legajo.class.getPackage().getImplementationVersion());
    return legajo
        .setParameterExceptionHandler(
            (misuse, arguments) -> {
              report(misuse.getCommandLine(), describe(misuse) + "; vea ./legajo --help.");
              return ExitCode.USAGE;
            })
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              report(
                  command,
                  failure instanceof Refusal || failure instanceof Unreadable
                      ? String.valueOf(failure.getMessage())
                      : "no se pudo continuar: " + failure);
              return ExitCode.SOFTWARE;
            });
  }

  private static String describe(ParameterException misuse) {
    if (misuse instanceof UnmatchedArgumentException unknown) {
      return "no se reconoce " + String.join(" ", unknown.getUnmatched());
    }
    if (misuse.getArgSpec() instanceof OptionSpec option) {
      return "el valor de "
          + option.longestName()
          + " no es válido. "
          + option.description()[0].replaceFirst("\\.$", "");
    }
    if (misuse instanceof MissingParameterException missing
        && missing.getMissing().get(0).isPositional()) {
      return "falta el argumento " + missing.getMissing().get(0).paramLabel();
    }
    return "falta la orden o el valor de una opción, o una opción está repetida";
  }

  private static void report(CommandLine command, String line) {
    command.getErr().println("legajo: " + line.replaceAll("\\s*\\R\\s*", " "));
  }
}
