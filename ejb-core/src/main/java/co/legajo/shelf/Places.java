package co.legajo.shelf;

import static co.legajo.audit.store.AuditAction.PLACE_REMOVED;
import static co.legajo.audit.store.AuditAction.PLACE_SAVED;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;

import co.legajo.audit.Audit;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.shelf.store.Place;
import co.legajo.shelf.store.PlaceId;
import co.legajo.shelf.store.PlaceStore;
import co.legajo.table.Words;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeping the list of depósitos and shelves. */
@Stateless
@UseCase
public class Places {
  private static final int LONGEST_NAME = 120;
  private static final int MOST_SHELVES = 200;

  @Inject PlaceStore places;
  @Inject Audit audit;

  /** Depósitos or, with a {@code depositoId}, shelves of that one. */
  public record NewPlaces(
      @Nullable PlaceId depositoId,
      @NotEmpty @Size(max = MOST_SHELVES)
          List<@NotBlank @Size(max = LONGEST_NAME) String> nombres) {}

  /** Another name for a depósito or a shelf. */
  public record PlaceName(@NotBlank @Size(max = LONGEST_NAME) String nombre) {}

  @Purpose(OPERATE)
  @Allow({RADICADOR, FUNCIONARIO, ARCHIVISTA, AUDITOR})
  public Page<Place> list(PageRequest page) {
    return places.page(page);
  }

  /** One that already has such a name is given as it is, so the request can be repeated. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Page<Place> add(NewPlaces request) {
    places.lock();
    PlaceId room = request.depositoId();
    if (room != null && places.named(room, "deposito_id").depositoId() != null) {
      throw Problem.invalid("deposito_id", "es un estante, y un estante va en un depósito");
    }
    return Page.whole(
        request.nombres().stream()
            .map(
                name ->
                    places
                        .called(room, name)
                        .orElseGet(() -> save(new PlaceId(Uuids.next()), room, name, "nombres")))
            .distinct()
            .toList());
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Place rename(PlaceId id, PlaceName request) {
    places.lock();
    Place place = places.hold(id).orElseThrow(Problem::notFound);
    Optional<Place> namesake =
        places.called(place.depositoId(), request.nombre()).filter(other -> !other.equals(place));
    if (namesake.isPresent()) {
      throw Problem.conflict(
          "ubicacion_existente", "Ya existe «" + namesake.get().nombreCompleto() + "».");
    }
    return save(id, place.depositoId(), request.nombre(), "nombre");
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void remove(PlaceId id) {
    places.lock();
    Place place = places.hold(id).orElseThrow(Problem::notFound);
    if (!places.removeIfEmpty(id)) {
      throw Problem.conflict(
          "ubicacion_en_uso",
          "«" + place.nombreCompleto() + "» aún tiene cajas o estantes. Quítelos primero.");
    }
    audit.record(PLACE_REMOVED, id);
  }

  private Place save(PlaceId id, @Nullable PlaceId room, String name, String field) {
    if (Words.of(name).isEmpty()) {
      throw Problem.invalid(field, "debe tener alguna letra o algún número");
    }
    places.save(id, room, name.strip());
    audit.record(PLACE_SAVED, id);
    return places.hold(id).orElseThrow();
  }
}
