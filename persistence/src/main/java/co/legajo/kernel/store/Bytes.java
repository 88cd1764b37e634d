package co.legajo.kernel.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The bytes of a document that is small enough to keep in a row. */
public final class Bytes {
  private final byte[] value;

  public Bytes(byte[] value) {
    this.value = value;
  }

  public byte[] value() {
    return value;
  }

  /** Reads a stream to its end, and closes it. */
  public static Bytes readFrom(InputStream source) {
    try (source) {
      return new Bytes(source.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
