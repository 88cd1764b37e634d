package co.legajo.boxing;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.util.Objects.requireNonNull;

import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.BoxListStore;
import co.legajo.boxing.store.LabelStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.Fuid;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.LabelSheet;
import co.legajo.print.Printout;
import co.legajo.records.AccessRule;
import co.legajo.register.EntityUrls;
import co.legajo.shelf.store.BoxId;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The labels of boxes and folders. Each has a QR code that opens it in the console, and none gives
 * a place, so a box that moves keeps its labels.
 */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Labels {
  private static final int MOST_SERIES = 6;
  private static final int MOST_FOLDERS = 1000;

  @Inject LabelStore folders;
  @Inject BoxListStore boxes;
  @Inject DependenciaStore offices;
  @Inject AccessRule access;
  @Inject EntityUrls urls;
  @Inject Exports exports;
  @Inject Transactions transactions;
  @Inject Scope scope;

  /** The boxes to label. */
  public record BoxLabels(@NotEmpty @Size(max = Boxes.MOST) List<@NotNull BoxId> id) {}

  /** The expedientes to label, and the boxes all of whose folders are to be. */
  public record FolderLabels(
      @Size(max = Boxes.MOST) List<@NotNull ExpedienteId> id,
      @Size(max = Boxes.MOST) List<@NotNull BoxId> cajaId) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Download ofBoxes(BoxLabels request) {
    return print("rotulos-de-cajas.pdf", LabelSheet.Kind.BOX, () -> boxLabels(request.id()));
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Download ofFolders(FolderLabels request) {
    return print("rotulos-de-carpetas.pdf", LabelSheet.Kind.FOLDER, () -> folderLabels(request));
  }

  private Download print(
      String name, LabelSheet.Kind kind, Supplier<List<LabelSheet.Label>> labels) {
    return exports.inTurn(
        () ->
            Download.of(
                name, Printout.MEDIA_TYPE, LabelSheet.of(kind, transactions.get(labels)).toPdf()));
  }

  private List<LabelSheet.Label> boxLabels(List<BoxId> ids) {
    List<Box> wanted = boxes.all(ids, access.toShelves()).orElseThrow(Problem::notFound);
    List<LabelStore.Folder> all = folders.in(ids, access.toShelves());
    Map<String, String> names = offices.names();
    return wanted.stream()
        .map(
            box ->
                label(
                    box,
                    requireNonNull(names.get(box.dependencia())),
                    all.stream().filter(folder -> box.id().equals(folder.boxId())).toList()))
        .toList();
  }

  private List<LabelSheet.Label> folderLabels(FolderLabels request) {

    List<LabelStore.Folder> named = folders.among(request.id(), access.toShelves());
    if (named.size() < Set.copyOf(request.id()).size()
        || boxes.all(request.cajaId(), access.toShelves()).isEmpty()) {
      throw Problem.notFound();
    }
    Set<LabelStore.Folder> all = new LinkedHashSet<>(named);
    all.addAll(folders.in(request.cajaId(), access.toShelves()));
    if (all.isEmpty() || all.size() > MOST_FOLDERS) {
      throw Problem.invalid("id", "se imprimen de 1 a " + MOST_FOLDERS + " rótulos a la vez");
    }
    return all.stream().map(this::label).toList();
  }

  /** It names no title at all. */
  private LabelSheet.Label label(Box box, String office, List<LabelStore.Folder> held) {
    List<String> lines = new ArrayList<>();
    List<String> series = held.stream().map(Labels::seriesOf).distinct().toList();
    lines.addAll(series.subList(0, Math.min(series.size(), MOST_SERIES)));
    if (series.size() > MOST_SERIES) {
      lines.add("y " + (series.size() - MOST_SERIES) + " más");
    }
    if (!held.isEmpty()) {
      lines.add("Carpetas: " + held.size());
      lines.add(datesOf(held));
    }
    return new LabelSheet.Label(
        List.of(scope.tenant().nombre(), office),
        called("Caja", box.numero()),
        lines,
        urls.console("cajas", box.id()));
  }

  private LabelSheet.Label label(LabelStore.Folder folder) {
    StringJoiner place = new StringJoiner(" · ");
    place.add(called("Caja", folder.caja())).add(called("Carpeta", folder.carpeta()));
    place.add("Folios " + Objects.toString(folder.folios(), "____"));
    return new LabelSheet.Label(
        List.of(scope.tenant().nombre(), folder.oficina(), seriesOf(folder)),
        folder.numero(),
        List.of(folder.nombre(), datesOf(List.of(folder)), place.toString()),
        urls.console("expedientes", folder.id()));
  }

  /** With a line to write on if there is no number, and the word once if it was typed with it. */
  private static String called(String word, @Nullable String number) {
    if (number == null || number.isBlank()) {
      return Printout.unbroken(word + " ____");
    }
    boolean typed = number.regionMatches(true, 0, word, 0, word.length());
    return Printout.unbroken(typed ? number : word + " " + number);
  }

  private static String seriesOf(LabelStore.Folder folder) {
    return folder.codigo() + " " + Fuid.seriesName(folder.serie(), folder.subserie());
  }

  private static String datesOf(List<LabelStore.Folder> held) {
    List<LocalDate> days =
        held.stream()
            .flatMap(folder -> Stream.of(folder.fechaInicial(), folder.fechaFinal()))
            .filter(Objects::nonNull)
            .sorted()
            .toList();
    return "Fechas extremas: "
        + (days.isEmpty() ? "S.F." : days.get(0) + " a " + days.get(days.size() - 1));
  }
}
