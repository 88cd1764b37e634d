package co.legajo.launcher;

import java.net.InetAddress;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Inicia una instalación real.")
final class ServeCommand implements Callable<Integer> {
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
    var listener = new Listener(bind, port);
    var address = new PublicAddress(listener, System.getenv());
    address.require();
    new Supervisor(data.path, listener, new ServeMode(address)).run();
    return ExitCode.OK;
  }
}
