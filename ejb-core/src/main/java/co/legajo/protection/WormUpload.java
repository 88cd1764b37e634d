package co.legajo.protection;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Identifier;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.worm.CopySource;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.store.TransferLock;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.LocalDate;

/** Stores an owner's objects in the WORM store, and gives them the locks that are due. */
@ApplicationScoped
public class WormUpload {
  @Inject WormArchiver archiver;
  @Inject TransferLock transfers;
  @Inject ExpedienteStore expedientes;
  @Inject ExpedienteProtection protection;

  /**
   * Stores a version of any size, for a caller who holds its owner's {@link TransferLock}. It is
   * locked through {@code lastDay} at least. The expediente's row is locked only after the upload,
   * and the version then gets the lock and the legal hold that are due by that time.
   */
  public void put(Identifier owner, WormObject object, CopySource source, LocalDate lastDay) {
    String version =
        source.read(
            bytes ->
                archiver.send(object, new SequenceInputStream(bytes, lockCheck(owner)), lastDay));
    if (owner instanceof ExpedienteId expediente) {
      expedientes.lock(expediente);
    }
    archiver.noteStored(owner, object, version, lastDay);
    protect(owner);
  }

  /** Writes lost locks again: through {@code lastDay} at least, and with the legal hold now due. */
  public void relock(Identifier owner, WormObject object, LocalDate lastDay) {
    archiver.extendLocks(object, lastDay);
    protect(owner);
  }

  /** Gives an owner's objects the locks, and the legal hold, that are due now. */
  void protect(Identifier owner) {
    (owner instanceof ExpedienteId ? protection : archiver).accept(owner.value());
  }

  /** Ends the upload with a query, so that it fails if the connection, and its lock, was lost. */
  private InputStream lockCheck(Identifier owner) {
    return new InputStream() {
      @Override
      public int read() {
        transfers.take(owner);
        return -1;
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        return read();
      }
    };
  }
}
