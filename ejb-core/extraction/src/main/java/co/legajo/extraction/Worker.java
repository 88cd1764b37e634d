package co.legajo.extraction;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.io.function.Uncheck;

/**
 * The child's program. For each path and instruction on its input it writes the text in parts, an
 * empty part, the ending and whether OCR is wanted. It stops when its input closes, as it does if
 * the server dies.
 */
public final class Worker {

  private Worker() {}

  public static void main(String[] arguments) throws Exception {
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    System.setOut(System.err);
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> stop(1));
    ExtractionMode reading = ExtractionMode.valueOf(arguments[0]);
    IOBiFunction<Path, String, TikaReader.Outcome> parsing = parserFor(reading, replies);
    replies.writeBoolean(true);
    replies.flush();
    ExecutorService reader = Executors.newSingleThreadExecutor();
    try (var requests = new DataInputStream(System.in)) {
      while (true) {
        Path file = Path.of(requests.readUTF());
        String instruction = requests.readUTF();
        reader.execute(() -> Uncheck.run(() -> answer(parsing.apply(file, instruction), replies)));
      }
    } finally {
      stop(0);
    }
  }

  private static IOBiFunction<Path, String, TikaReader.Outcome> parserFor(
      ExtractionMode reading, DataOutputStream replies) throws Exception {
    return switch (reading) {
      case BINDING -> new Binder()::obey;
      case PAGES -> (file, none) -> PageCounter.count(file, new TextSender(replies));
      case TEXT, OCR -> {
        TikaReader tika = new TikaReader(reading == ExtractionMode.OCR);
        yield (file, none) -> tika.read(file, new TextSender(replies));
      }
    };
  }

  private static void answer(TikaReader.Outcome outcome, DataOutputStream replies)
      throws IOException {
    replies.writeUTF("");
    replies.writeUTF(outcome.ending().name());
    replies.writeBoolean(outcome.wantsOcr());
    replies.flush();
  }

  private static void stop(int status) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    new ScratchDirectory(Path.of(System.getProperty("java.io.tmpdir"))).remove();
    Runtime.getRuntime().halt(status);
  }
}
