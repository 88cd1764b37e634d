package co.legajo.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How Payara Micro is started: what goes before its jar, and what goes after. */
public record MicroCommand(List<String> jvmOptions, List<String> microOptions) {
  private static final Pattern OUR_OPTION =
      Pattern.compile("-D(legajo\\.(?:db\\.[a-z.]+|data\\.dir|admin\\.password))=");

  /**
   * The launcher reads these from the environment. An option would change them for Payara alone.
   */
  static void requireNoneOfOurOptions(Map<String, String> environment) {
    Matcher option = OUR_OPTION.matcher(environment.getOrDefault("LEGAJO_JAVA_OPTS", ""));
    if (option.find()) {
      String name = option.group(1);
      throw new Refusal(
          name
              + " no va en LEGAJO_JAVA_OPTS; use la variable "
              + name.toUpperCase(Locale.ROOT).replace('.', '_')
              + ".");
    }
  }

  /** Writes the files that the command names. Secrets go in one of them, never in an argument. */
  static MicroCommand write(
      DataDirectory directory,
      Listener listener,
      Map<String, String> secrets,
      Map<String, String> environment)
      throws IOException {
    var distribution = Distribution.current();
    Path run = directory.run();
    var properties = new Properties();
    properties.putAll(secrets);
    var jvm = new ArrayList<>(JvmTuning.options());
    jvm.add("-Djava.io.tmpdir=" + PrivateFiles.createDirectory(run.resolve("tmp")));
    jvm.add("-Dpdfbox.fontcache=" + run.resolve("tmp"));
    jvm.add("-XX:-UsePerfData");
    jvm.add("-XX:+ExitOnOutOfMemoryError");
    jvm.add("-Djava.awt.headless=true");
    // Payara's services can deadlock when they start in parallel.
    jvm.add("-Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS");
    // Saves a provider look-up on every token.
    jvm.add("-Djakarta.json.provider=org.eclipse.parsson.JsonProviderImpl");
    jvm.add("-Dlegajo.data.dir=" + directory.root());
    if (environment.getOrDefault("LEGAJO_PUBLIC_URL", "").isEmpty()) {
      jvm.add("-Dlegajo.public.url=" + listener.uri());
    }
    new Scanner(environment.getOrDefault("LEGAJO_JAVA_OPTS", "")).tokens().forEach(jvm::add);

    String preBoot = Files.readString(distribution.setup("server.asadmin")) + settingsOf(listener);
    // Payara expands $ and % in paths. The data directory's has neither, so files are copied there.
    Path pools = Files.copy(distribution.setup("pools.xml"), run.resolve("pools.xml"));
    String postBoot = "add-resources \"" + pools + "\"\n";
    return new MicroCommand(
        jvm,
        List.of(
            "--rootdir", PrivateFiles.createDirectory(directory.payara()).toString(),
            "--nohazelcast", "--disablephonehome",
            "--port", String.valueOf(listener.port()),
            "--addlibs",
                Files.copy(distribution.driver(), run.resolve("postgresql.jar")).toString(),
            "--systemproperties",
                PrivateFiles.write(
                        run.resolve("secrets.properties"), out -> properties.store(out, null))
                    .toString(),
            "--logproperties",
                Files.copy(
                        distribution.setup("logging.properties"), run.resolve("logging.properties"))
                    .toString(),
            "--prebootcommandfile", file(run, "pre-boot.asadmin", preBoot),
            "--postbootcommandfile", file(run, "post-boot.asadmin", postBoot)));
  }

  private static String settingsOf(Listener listener) {
    return """
      set configs.config.server-config.network-config.network-listeners.network-listener.http-listener.address=%s
      set configs.config.server-config.network-config.protocols.protocol.http-listener.http.compression=on
      set configs.config.server-config.network-config.protocols.protocol.http-listener.http.compressable-mime-type=text/javascript,application/javascript,text/css
      """
        .formatted(listener.address().getHostAddress());
  }

  private static String file(Path directory, String name, String text) throws IOException {
    return PrivateFiles.write(directory.resolve(name), text).toString();
  }
}
