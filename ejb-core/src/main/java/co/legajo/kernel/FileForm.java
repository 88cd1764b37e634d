package co.legajo.kernel;

import java.io.InputStream;
import java.util.Optional;

/** A request that brings its data and its files in one body, which is read as it arrives. */
public interface FileForm<T extends Record> {
  /** Its bytes can be read until the next is asked for. */
  record File(String nombre, InputStream bytes) {}

  Optional<File> nextFile();

  /** Call it once there are no more files. Its constraints have been checked. */
  T data();
}
