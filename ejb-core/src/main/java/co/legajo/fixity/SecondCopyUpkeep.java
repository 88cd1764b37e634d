package co.legajo.fixity;

import co.legajo.content.store.FileId;
import co.legajo.content.store.FileRowStore;
import co.legajo.damage.DamageReports;
import co.legajo.damage.store.Lugar;
import co.legajo.damage.store.StoredCopy;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.kernel.DiskFloor;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.LaneHandler;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.s3.S3Settings;
import co.legajo.tenant.Transactions;
import co.legajo.worm.CopySource;
import co.legajo.worm.store.CopyId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.LongConsumer;

/** Keeps a second copy of each file for as long as it is in no archival package. */
@ApplicationScoped
public class SecondCopyUpkeep implements LaneHandler {
  @Inject StoredCopyStore copies;
  @Inject DamageReports damage;
  @Inject FileRowStore rows;
  @Inject CopyLocations sources;
  @Inject DiskFloor floor;
  @Inject S3Settings s3;
  @Inject Outbox outbox;
  @Inject Transactions transactions;

  @Override
  public Lane lane() {
    return Lane.COPIES;
  }

  @Override
  public void handle(UUID file) {
    transactions.run(() -> settle(new FileId(file), floor::requireRoomForStaff));
  }

  /** The sound files whose event was never sent, as in an earlier release or after a restore. */
  List<FileId> behind(List<StoredCopy> batch) {
    List<CopyId> files =
        batch.stream().filter(copy -> copy.object() == null).map(StoredCopy::id).toList();
    return files.isEmpty()
        ? List.of()
        : transactions.get(() -> copies.unsettled(files)).stream()
            .filter(file -> !Objects.equals(file.intact(), false))
            .map(StoredCopy::file)
            .toList();
  }

  void catchUp(FileId file) {
    transactions.run(() -> settle(file, floor::requireRoomForBacklog));
  }

  private void settle(FileId id, LongConsumer requireRoom) {
    rows.lock(List.of(id));
    for (StoredCopy file : copies.unsettled(List.of(id))) {
      if (damage.beingDestroyed(file.ownerId())) {
        continue;
      }
      if (file.copied()) {
        sources.dropSecondCopy(id);
        rows.copied(id, false);
      } else {
        requireRoom.accept(s3.configured() ? 0 : file.tamano());
        copy(file);
      }
    }
  }

  private void copy(StoredCopy file) {
    CopySource original = sources.of(file);
    try {
      sources.put(file, Lugar.SEGUNDA_COPIA, original);
      rows.copied(file.file(), true);
    } catch (UncheckedIOException | Problem e) {
      if (original.sound()) {
        throw e;
      }
      outbox.emitUnlessWaiting(EventType.COPY_SUSPECTED, file.id());
    }
  }
}
