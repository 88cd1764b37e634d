package co.legajo.boxing;

import static co.legajo.audit.store.AuditAction.BOX_SAVED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.BoxListStore;
import co.legajo.boxing.store.FolderStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.BoxStore;
import co.legajo.shelf.store.PlaceId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows or locks boxes for the caller, and gives out their numbers. */
@ApplicationScoped
public class BoxAccess {
  @Inject BoxStore boxes;
  @Inject BoxListStore lists;
  @Inject FolderStore folders;
  @Inject ExpedienteStore expedientes;
  @Inject AccessRule access;
  @Inject Audit audit;

  Box show(BoxId id) {
    return lists.get(id, access.toShelves());
  }

  Box take(BoxId id) {
    show(id);
    return takeAll(List.of(id)).get(0);
  }

  /**
   * Locks their expedientes and then the boxes, in the order in which an expediente is put in one.
   * An archivist may change a box, and so may its office until a folder of it is transferred.
   */
  List<Box> takeAll(List<BoxId> ids) {
    expedientes.lockAll(folders.in(ids));
    return lock(ids);
  }

  /** For a change that leaves its present folders as they are. */
  Box takeAlone(BoxId id) {
    return lock(List.of(id)).get(0);
  }

  private List<Box> lock(List<BoxId> ids) {
    boxes.lock(ids);
    List<Box> found =
        lists
            .all(ids, access.toShelves())
            .orElseThrow(() -> Problem.invalid("cajas", "alguna de las cajas no existe"));
    found.forEach(
        box -> access.requireCustody(box.transferida() ? null : box.dependencia(), ARCHIVISTA));
    return found;
  }

  /** The office's box with this number, if it has one. No other takes it before the commit. */
  Optional<BoxId> reserve(Dependencia office, String numero) {
    if (!boxes.isNumber(numero)) {
      throw Problem.invalid("numero", "escriba el número de la caja, como 12 o H-2019");
    }
    boxes.lockNumbers();
    return boxes.numbered(office.id(), numero);
  }

  BoxId add(Dependencia office, String numero, @Nullable PlaceId place) {
    BoxId id = boxes.add(office.id(), numero.strip(), place);
    audit.record(BOX_SAVED, id, facts().id("ubicacion_id", place));
    return id;
  }
}
