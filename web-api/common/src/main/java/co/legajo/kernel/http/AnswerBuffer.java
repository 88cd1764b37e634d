package co.legajo.kernel.http;

import co.legajo.kernel.NamelessFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.jspecify.annotations.Nullable;

/** An answer's bytes: in memory while they are few, and then in a temporary file. */
final class AnswerBuffer extends ThresholdingOutputStream {
  private static final int MOST_IN_MEMORY = 128 * 1024;

  private final ByteArrayOutputStream memory = new ByteArrayOutputStream(1024);
  private final RequestServices services;
  private OutputStream out = memory;
  private @Nullable NamelessFile file;

  AnswerBuffer(RequestServices services) {
    super(MOST_IN_MEMORY);
    this.services = services;
  }

  @Override
  protected OutputStream getOutputStream() {
    return out;
  }

  @Override
  protected void thresholdReached() throws IOException {
    file = services.openFile();
    out = file.write();
    memory.writeTo(out);
  }

  /** In a form that JAX-RS can send. */
  Object entity() {
    return file == null ? memory.toByteArray() : file.read();
  }
}
