package co.legajo.boxing;

import static co.legajo.audit.store.AuditAction.BOX_REMOVED;
import static co.legajo.audit.store.AuditAction.BOX_SAVED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.audit.Audit;
import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.BoxFilter;
import co.legajo.boxing.store.BoxListStore;
import co.legajo.boxing.store.FolderStore;
import co.legajo.casefile.NewExpediente;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.BoxStore;
import co.legajo.shelf.store.PlaceId;
import co.legajo.shelf.store.PlaceStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finding, numbering, moving and removing boxes. */
@Stateless
@UseCase
public class Boxes {
  static final int MOST = 100;

  @Inject BoxStore boxes;
  @Inject BoxListStore lists;
  @Inject BoxAccess boxAccess;
  @Inject FolderStore folders;
  @Inject FolderMoves moves;
  @Inject PlaceStore places;
  @Inject DependenciaStore offices;
  @Inject AccessRule access;
  @Inject Audit audit;

  /** {@code dependencia} is the code of the office that numbers it. */
  public record NewBox(
      @NotBlank String dependencia,
      @NotBlank @Size(max = NewExpediente.LONGEST_LABEL) String numero,
      @Nullable PlaceId ubicacionId) {}

  /** Another number for a box. */
  public record BoxNumber(@NotBlank @Size(max = NewExpediente.LONGEST_LABEL) String numero) {}

  /** Whole boxes, and the depósito or the shelf that they go to. */
  public record BoxMove(
      @NotEmpty @Size(max = MOST) List<@NotNull BoxId> cajas, @NotNull PlaceId ubicacionId) {}

  @Purpose(OPERATE)
  @Allow({RADICADOR, FUNCIONARIO, ARCHIVISTA, AUDITOR})
  public Page<Box> list(BoxFilter filter, PageRequest page) {
    return lists.page(filter, access.toShelves(), page);
  }

  @Purpose(OPERATE)
  @Allow({RADICADOR, FUNCIONARIO, ARCHIVISTA, AUDITOR})
  public Box get(BoxId id) {
    return boxAccess.show(id);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public Box add(NewBox request) {
    Dependencia office =
        offices
            .find(request.dependencia())
            .orElseThrow(() -> Problem.invalid("dependencia", "no existe"));
    access.requireCustody(office.codigo(), ARCHIVISTA);
    PlaceId place = request.ubicacionId();
    if (place != null) {
      places.named(place, "ubicacion_id");
    }
    if (boxAccess.reserve(office, request.numero()).isPresent()) {
      throw taken(office);
    }
    return boxAccess.show(boxAccess.add(office, request.numero(), place));
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Box renumber(BoxId id, BoxNumber request) {
    boxes.lockNumbers();
    Box box = boxAccess.take(id);
    Dependencia office = offices.withCode(box.dependencia());
    String numero = request.numero().strip();
    if (!boxAccess.reserve(office, numero).orElse(id).equals(id)) {
      throw taken(office);
    }
    if (!numero.equals(box.numero())) {
      moves.record(folders.in(List.of(id)), () -> boxes.renumber(id, numero));
      audit.record(BOX_SAVED, id, facts().fields(List.of("numero")));
    }
    return boxAccess.show(id);
  }

  /** With all that is in them, including what the caller may not see. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void move(BoxMove request) {
    PlaceId place = places.named(request.ubicacionId(), "ubicacion_id").id();
    boxAccess.takeAll(request.cajas()).forEach(box -> moves.move(box, place));
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void remove(BoxId id) {
    boxAccess.take(id);
    if (!folders.in(List.of(id)).isEmpty()) {
      throw Problem.conflict("caja_en_uso", "Solo se borra una caja vacía, y esta no lo está.");
    }
    boxes.remove(id);
    audit.record(BOX_REMOVED, id);
  }

  private static Problem taken(Dependencia office) {
    return Problem.conflict(
        "caja_existente", office.nombre() + " ya tiene una caja con ese número.");
  }
}
