package co.legajo.boxing;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static java.util.Objects.requireNonNull;

import co.legajo.boxing.store.Box;
import co.legajo.boxing.store.FolderStore;
import co.legajo.boxing.store.WrittenBox;
import co.legajo.boxing.store.WrittenBoxStore;
import co.legajo.casefile.NewExpediente;
import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Visibility;
import co.legajo.shelf.store.BoxId;
import co.legajo.shelf.store.PlaceId;
import co.legajo.shelf.store.PlaceStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the boxes that were typed or imported as free text into real ones. */
@Stateless
@UseCase
public class BoxConversion {
  @Inject WrittenBoxStore written;
  @Inject BoxAccess boxAccess;
  @Inject FolderStore folders;
  @Inject FolderMoves moves;
  @Inject PlaceStore places;
  @Inject DependenciaStore offices;
  @Inject ExpedienteStore expedientes;
  @Inject AccessRule access;

  /** With no {@code ubicacionId}, each folder keeps the place that was written for it. */
  public record Conversion(
      @NotEmpty @Size(max = Boxes.MOST) List<@NotNull @Valid ChosenBox> cajas,
      @Nullable PlaceId ubicacionId) {}

  /** A {@link WrittenBox}, and its number if it is not to keep the one that was written. */
  public record ChosenBox(
      @NotNull ExpedienteId id,
      @NotBlankIfGiven @Size(max = NewExpediente.LONGEST_LABEL) @Nullable String numero) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Page<WrittenBox> list(@Nullable String dependencia, PageRequest page) {
    return written.page(dependencia, access.toShelves(), page);
  }

  /**
   * The folders join the office's box of that number if there is one. Those that the caller may not
   * see go too, since they are in the same cardboard.
   */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Page<Box> convert(Conversion request) {
    PlaceId place = request.ubicacionId();
    if (place != null) {
      places.named(place, "ubicacion_id");
    }
    List<ExpedienteId> chosen = request.cajas().stream().map(ChosenBox::id).toList();
    if (!expedientes.numbersOf(chosen, access.toShelves()).keySet().containsAll(chosen)) {
      throw Problem.invalid("cajas", "alguna de las cajas no existe");
    }
    List<BoxId> joined = request.cajas().stream().flatMap(one -> existing(one).stream()).toList();
    expedientes.lockAll(
        Stream.concat(
                chosen.stream().flatMap(one -> written.with(one).stream()),
                folders.in(joined).stream())
            .toList());
    List<BoxId> made = request.cajas().stream().map(one -> convert(one, place)).toList();
    return Page.whole(made.stream().distinct().map(boxAccess::show).toList());
  }

  /** The box that these folders will join. From here on no other can take its number. */
  private Optional<BoxId> existing(ChosenBox chosen) {
    ExpedienteView file = expedientes.view(chosen.id(), Visibility.ALL);
    String numero = chosen.numero() == null ? file.caja() : chosen.numero();
    return numero == null
        ? Optional.empty()
        : boxAccess.reserve(offices.withCode(file.dependencia()), numero);
  }

  private BoxId convert(ChosenBox chosen, @Nullable PlaceId place) {
    ExpedienteView file = expedientes.view(chosen.id(), Visibility.ALL);
    if (file.cajaId() != null) {
      return file.cajaId();
    }
    List<ExpedienteId> files = written.with(chosen.id());
    if (files.isEmpty()) {
      throw Problem.invalid("cajas", "el expediente " + file.numero() + " no tiene caja anotada");
    }
    Dependencia office = offices.withCode(file.dependencia());
    String numero = chosen.numero() == null ? requireNonNull(file.caja()) : chosen.numero();
    BoxId id =
        boxAccess.reserve(office, numero).orElseGet(() -> boxAccess.add(office, numero, place));
    Box box = boxAccess.take(id);
    if (folders.holdsAnyOutside(id, file.fase())) {
      throw Problem.conflict(
          "caja_existente",
          "%s ya tiene una caja «%s» en otro archivo. Convierta esta sola, con otro número."
              .formatted(office.nombre(), box.numero()));
    }
    if (place != null) {
      moves.move(box, place);
    }
    moves.record(files, () -> folders.put(files, id));
    return id;
  }
}
