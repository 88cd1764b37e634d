package co.legajo.boxing;

import static co.legajo.audit.store.AuditAction.BOX_MOVED;
import static co.legajo.audit.store.AuditAction.EXPEDIENTE_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;

import co.legajo.audit.Audit;
import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.FolderStore;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.shelf.store.BoxStore;
import co.legajo.shelf.store.PlaceId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Changes where locked expedientes are, and writes it into the history of each. */
@ApplicationScoped
public class FolderMoves {
  @Inject FolderStore folders;
  @Inject BoxStore boxes;
  @Inject History history;
  @Inject Audit audit;

  void record(Collection<ExpedienteId> files, Runnable change) {
    Map<ExpedienteId, FolderStore.Whereabouts> earlier =
        folders.of(files).stream()
            .collect(Collectors.toMap(FolderStore.Whereabouts::id, before -> before));
    change.run();
    for (FolderStore.Whereabouts after : folders.of(files)) {
      FolderStore.Whereabouts before = requireNonNull(earlier.get(after.id()));
      if (!after.equals(before)) {
        FieldEdits changes = new FieldEdits();
        changes.note("caja", before.caja(), after.caja());
        changes.note("carpeta", before.carpeta(), after.carpeta());
        changes.note("ubicacion", before.ubicacion(), after.ubicacion());
        history.record(
            EXPEDIENTE_UPDATED, after.id(), facts().id("caja_id", after.boxId()), changes);
      }
    }
  }

  /**
   * The move is the box's. Only a folder that had an {@code ubicacion} of its own changes: it gives
   * that up, and its history keeps it.
   */
  void move(Box box, PlaceId place) {
    if (place.equals(box.ubicacionId())) {
      return;
    }
    List<ExpedienteId> selfPlaced = folders.selfPlacedIn(box.id());
    record(
        selfPlaced,
        () -> {
          boxes.move(box.id(), place);
          folders.put(selfPlaced, box.id());
        });
    audit.record(BOX_MOVED, box.id(), facts().id("antes", box.ubicacionId()).id("despues", place));
  }
}
