package co.legajo.content;

import co.legajo.content.store.FileId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.Uuids;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Port: the original bytes of files, kept by id and never altered. A store that cannot be reached
 * fails with {@code almacen_no_disponible}, and never answers that a file is gone.
 */
public interface ContentStore {
  /** A file that the store holds, and the real time at which it was written. */
  record Kept(FileId file, Instant modified) {

    /** Empty for a name that is not a file's id. */
    static Optional<Kept> named(String name, Instant modified) {
      return Uuids.parse(name).map(id -> new Kept(new FileId(id), modified));
    }
  }

  /**
   * Returns once the bytes are durable. If it fails, nothing is kept. The row that names them must
   * be in a {@code FileTable}, or they are set aside.
   */
  void put(TenantId tenant, FileId file, InputStream bytes);

  boolean exists(TenantId tenant, FileId file);

  InputStream open(TenantId tenant, FileId file);

  /** For a reader that must seek. The path is good only during the call. */
  <T> T inspect(TenantId tenant, FileId file, Function<Path, T> reader);

  /** Also deletes a copy that was set aside. Does nothing if the file is gone already. */
  void delete(TenantId tenant, FileId file);

  /** Removes what is left of transfers that a crash cut short before a real time. */
  void discardPartial(TenantId tenant, Instant before);

  /**
   * Every whole file, fetched as the stream is read. Files may be set aside or deleted meanwhile.
   */
  Stream<Kept> list(TenantId tenant);

  /** Moves a file to {@code tenant/aside/file}. Does nothing if it is gone. */
  void setAside(TenantId tenant, FileId file);

  boolean isAside(TenantId tenant, FileId file);

  InputStream openAside(TenantId tenant, FileId file);

  List<FileId> listAside(TenantId tenant);

  static Problem missing(FileId file) {
    return new Problem(
        500, "archivo_no_disponible", "El archivo " + file.value() + " no está en el almacén.");
  }
}
