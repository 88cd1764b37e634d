package co.legajo.launcher;

import java.net.InetAddress;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Inicia una instalación real.")
final class ServeCommand implements Callable<Integer>, Mode {
  @Option(names = "--port", paramLabel = "PUERTO", description = "Puerto HTTP; por omisión, 8080.")
  int port = 8080;

  @Option(
      names = "--bind",
      paramLabel = "IP",
      description = "Dirección en la que escucha; por omisión, 127.0.0.1.")
  InetAddress bind = InetAddress.getLoopbackAddress();

  @Mixin DataOption data = new DataOption();

  @Override
  public Integer call() throws Exception {
    address().require();
    new Supervisor(data.path, new Listener(bind, port), this).run();
    return ExitCode.OK;
  }

  @Override
  public void claim(DataDirectory directory, boolean outsideDatabaseInUse) {
    if (Files.exists(directory.demoClock())) {
      throw new Refusal(
          directory.root() + " es un directorio de demostración; use ./legajo demo u otro --data.");
    }
  }

  @Override
  public void prepare(Installation installation) {
    address().warning().ifPresent(System.out::println);
  }

  private PublicAddress address() {
    return new PublicAddress(new Listener(bind, port), System.getenv());
  }
}
