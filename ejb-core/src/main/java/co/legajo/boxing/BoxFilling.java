package co.legajo.boxing;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.FolderStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Soporte;
import co.legajo.shelf.store.BoxId;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Putting folders in a box and taking them out. It needs none of their content. */
@Stateless
@UseCase
public class BoxFilling {
  @Inject BoxAccess boxAccess;
  @Inject FolderStore folders;
  @Inject FolderMoves moves;
  @Inject ExpedienteAccess expedienteAccess;

  /**
   * With {@code numerar}, those that were not in the box take its next folder numbers, in this
   * order. Otherwise each keeps its {@code carpeta}.
   */
  public record FoldersIn(
      @NotEmpty @Size(max = Boxes.MOST) List<@NotNull ExpedienteId> expedientes,
      @Nullable Boolean numerar) {}

  /** They are left with no {@code caja} and no {@code carpeta}. */
  public record FoldersOut(
      @NotEmpty @Size(max = Boxes.MOST) List<@NotNull ExpedienteId> expedientes) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Box put(BoxId id, FoldersIn request) {
    boxAccess.show(id);
    List<ExpedienteView> files = take(request.expedientes());
    Box box = boxAccess.takeAlone(id);
    files.forEach(file -> requireFits(file, box));
    List<ExpedienteId> coming =
        files.stream().filter(file -> !id.equals(file.cajaId())).map(ExpedienteView::id).toList();
    moves.record(
        coming,
        () -> {
          if (Boolean.TRUE.equals(request.numerar())) {
            int last = folders.lastNumberIn(id);
            for (ExpedienteId file : coming) {
              folders.number(file, ++last);
            }
          }
          folders.put(coming, id);
        });
    return boxAccess.show(id);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void takeOut(BoxId id, FoldersOut request) {
    boxAccess.show(id);
    List<ExpedienteId> leaving =
        take(request.expedientes()).stream()
            .filter(file -> id.equals(file.cajaId()))
            .map(ExpedienteView::id)
            .toList();
    moves.record(leaving, () -> folders.takeOut(leaving));
  }

  private List<ExpedienteView> take(List<ExpedienteId> ids) {
    expedienteAccess.lockAll(ids);
    List<ExpedienteView> files =
        ids.stream().distinct().map(expedienteAccess::readByNumber).toList();
    files.forEach(expedienteAccess::requireHolder);
    return files;
  }

  /** An inventory gives a box by its office and its number, so a box holds one office's files. */
  private static void requireFits(ExpedienteView file, Box box) {
    if (file.soporte() == Soporte.ELECTRONICO) {
      throw Problem.conflict(
          "expediente_sin_papel",
          "El expediente " + file.numero() + " es electrónico: no tiene papel que guardar.");
    }
    if (!file.dependencia().equals(box.dependencia())) {
      throw Problem.invalid(
          "expedientes", "el expediente " + file.numero() + " no es de la dependencia de la caja");
    }
  }
}
