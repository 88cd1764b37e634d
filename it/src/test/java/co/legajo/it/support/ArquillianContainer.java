package co.legajo.it.support;

import co.legajo.launcher.Distribution;
import co.legajo.launcher.MicroCommand;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.test.spi.LifecycleMethodExecutor;
import org.jboss.arquillian.test.spi.TestRunnerAdaptor;
import org.jboss.arquillian.test.spi.TestRunnerAdaptorBuilder;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.WebArchive;

/**
 * Payara Micro with the WAR, under Arquillian. Arquillian keeps its state in one thread, so it is
 * driven from here and not by its JUnit extension, which cannot run classes side by side.
 */
public final class ArquillianContainer implements AutoCloseable {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final TestRunnerAdaptor arquillian;

  ArquillianContainer(MicroCommand command) throws Exception {
    configure(command);
    arquillian = thread.submit(ArquillianContainer::deploy).get();
  }

  @Deployment(testable = false)
  public static WebArchive rootWar() {
    return ShrinkWrap.createFromZipFile(WebArchive.class, Distribution.current().war().toFile());
  }

  private static TestRunnerAdaptor deploy() throws Exception {
    TestRunnerAdaptor arquillian = TestRunnerAdaptorBuilder.build();
    arquillian.beforeSuite();
    arquillian.beforeClass(ArquillianContainer.class, LifecycleMethodExecutor.NO_OP);
    return arquillian;
  }

  @Override
  public void close() throws ExecutionException, InterruptedException {
    try {
      thread
          .submit(
              () -> {
                arquillian.afterClass(ArquillianContainer.class, LifecycleMethodExecutor.NO_OP);
                arquillian.afterSuite();
                return null;
              })
          .get();
    } finally {
      thread.shutdown();
    }
  }

  private static void configure(MicroCommand command) throws IOException {
    List<String> options = command.microOptions();
    // Arquillian learns from the console that the boot is over.
    Files.writeString(
        Path.of(options.get(options.indexOf("--logproperties") + 1)),
        """
        handlers=java.util.logging.FileHandler,java.util.logging.ConsoleHandler
        java.util.logging.FileHandler.formatter=%s
        """
            .formatted(BackgroundMarks.class.getName()),
        StandardOpenOption.APPEND);
    // A connection keeps plans for each schema that it has met, and checks them all at any DDL.
    Files.writeString(
        Path.of(options.get(options.indexOf("--postbootcommandfile") + 1)),
        """
        set resources.jdbc-connection-pool.legajo.max-connection-usage-count=2000
        set resources.jdbc-connection-pool.legajo-owner.max-connection-usage-count=40
        """,
        StandardOpenOption.APPEND);
    var jvm = new ArrayList<>(command.jvmOptions());
    jvm.add("-Xbootclasspath/a:" + formatterClassPath());
    System.setProperty("payara.microJar", Distribution.current().payaraMicro().toString());
    System.setProperty("payara.cmdOptions", joined(jvm));
    System.setProperty("payara.extraMicroOptions", joined(options));
    // Otherwise it adds --nocluster, which overrides --nohazelcast.
    System.setProperty("payara.clusterEnabled", "true");
    System.setProperty("payara.randomHttpPort", "false");
    System.setProperty("payara.autoBindHttp", "false");
    System.setProperty("payara.consoleOutput", "false");
  }

  /** The JDK loads a log's formatter before Payara's classes, so it goes on the boot class path. */
  private static Path formatterClassPath() throws IOException {
    Path classes = Scratch.fresh("log-format");
    String file = BackgroundMarks.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(classes.resolve(file).getParent());
    try (InputStream bytes = BackgroundMarks.class.getResourceAsStream("/" + file)) {
      Files.copy(bytes, classes.resolve(file));
    }
    return classes;
  }

  private static String joined(List<String> options) {
    return options.stream()
        .map(option -> option.replace(" ", "\\ "))
        .collect(Collectors.joining(" "));
  }
}
