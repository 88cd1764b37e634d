package co.legajo.fixity;

import co.legajo.content.store.FileId;
import co.legajo.content.store.FileRowStore;
import co.legajo.content.store.RadicadoId;
import co.legajo.damage.store.Lugar;
import co.legajo.damage.store.StoredCopy;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.kernel.DiskFloor;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.BatchHandler;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.LinkStore;
import co.legajo.s3.S3Settings;
import co.legajo.tenant.Transactions;
import co.legajo.worm.CopySource;
import co.legajo.worm.store.CopyId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/** Keeps a second copy of each file for as long as it is in no archival package. */
@ApplicationScoped
public class SecondCopyUpkeep implements BatchHandler {
  private static final long BATCH_BYTES = 32L << 20;

  @Inject StoredCopyStore copies;
  @Inject LinkStore links;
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
  public int handleAll(List<UUID> subjects, BooleanSupplier inTime) {
    List<FileId> files = subjects.stream().map(FileId::new).toList();
    return transactions.get(() -> settle(leading(files), floor::requireRoomForStaff, inTime));
  }

  /** A batch's rows stay locked while it is copied, so a large file goes alone. */
  private List<FileId> leading(List<FileId> files) {
    Map<FileId, Long> sizes = new HashMap<>();
    copies.all(files).forEach(file -> sizes.put(file.file(), file.tamano()));
    long bytes = 0;
    int count = 0;
    for (FileId file : files) {
      bytes += sizes.getOrDefault(file, 0L);
      if (count > 0 && bytes > BATCH_BYTES) {
        break;
      }
      count++;
    }
    return files.subList(0, count);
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
    transactions.run(() -> settle(List.of(file), floor::requireRoomForBacklog, () -> false));
  }

  /** Tells how many of the files, from the first, it had time for. */
  private int settle(List<FileId> files, LongConsumer requireRoom, BooleanSupplier inTime) {
    rows.lock(files);
    Map<FileId, StoredCopy> unsettled = unsettled(files);
    List<FileId> made = new ArrayList<>();
    List<FileId> dropped = new ArrayList<>();
    int done = 0;
    do {
      StoredCopy file = unsettled.remove(files.get(done++));
      if (file != null && file.copied()) {
        sources.dropSecondCopy(file.file());
        dropped.add(file.file());
      } else if (file != null) {
        requireRoom.accept(s3.configured() ? 0 : file.tamano());
        if (copy(file)) {
          made.add(file.file());
        }
      }
    } while (done < files.size() && inTime.getAsBoolean());
    rows.copied(made, true);
    rows.copied(dropped, false);
    return done;
  }

  private Map<FileId, StoredCopy> unsettled(List<FileId> files) {
    List<StoredCopy> unsettled = copies.unsettled(files);
    List<RadicadoId> doomed =
        links.beingDestroyed(unsettled.stream().map(file -> new RadicadoId(file.owner())).toList());
    return unsettled.stream()
        .filter(file -> !doomed.contains(new RadicadoId(file.owner())))
        .collect(
            Collectors.toMap(StoredCopy::file, file -> file, (one, same) -> one, HashMap::new));
  }

  private boolean copy(StoredCopy file) {
    CopySource original = sources.of(file);
    try {
      sources.put(file, Lugar.SEGUNDA_COPIA, original);
      return true;
    } catch (UncheckedIOException | Problem e) {
      if (original.sound()) {
        throw e;
      }
      outbox.emitUnlessWaiting(EventType.COPY_SUSPECTED, file.id());
      return false;
    }
  }
}
