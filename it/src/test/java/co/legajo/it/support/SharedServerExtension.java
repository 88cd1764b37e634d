package co.legajo.it.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import org.jboss.arquillian.core.api.annotation.Observes;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.arquillian.test.spi.event.suite.BeforeSuite;

/** Prepares the shared server before Arquillian reads its container's settings. */
public final class SharedServerExtension implements LoadableExtension {
  @Override
  public void register(ExtensionBuilder builder) {
    builder.observer(SharedServerExtension.class);
  }

  public void prepare(@Observes(precedence = 100) BeforeSuite event)
      throws IOException, SQLException {
    SharedServer.prepare();
    markBackgroundLines();
  }

  /** The JDK loads a log's formatter before Payara's classes, so it goes on the boot class path. */
  private static void markBackgroundLines() throws IOException {
    Path classes = Scratch.fresh("log-format");
    String name = BackgroundMarks.class.getName();
    String file = name.replace('.', '/') + ".class";
    Files.createDirectories(classes.resolve(file).getParent());
    try (InputStream bytes = BackgroundMarks.class.getResourceAsStream("/" + file)) {
      Files.copy(bytes, classes.resolve(file));
    }
    System.setProperty(
        "payara.cmdOptions",
        System.getProperty("payara.cmdOptions")
            + " -Xbootclasspath/a:"
            + classes.toAbsolutePath().toString().replace(" ", "\\ "));
    List<String> options =
        List.of(System.getProperty("payara.extraMicroOptions").split("(?<!\\\\) ", -1));
    Files.writeString(
        Path.of(options.get(options.indexOf("--logproperties") + 1).replace("\\ ", " ")),
        "java.util.logging.FileHandler.formatter=" + name + "\n",
        StandardOpenOption.APPEND);
  }
}
