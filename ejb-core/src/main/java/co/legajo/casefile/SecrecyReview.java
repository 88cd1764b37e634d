package co.legajo.casefile;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.RecordId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.LapsedReserve;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.SecrecyStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why records are restricted, for those who decide whether they should stay so. */
@Stateless
@UseCase
public class SecrecyReview {
  @Inject SecrecyStore secrecies;
  @Inject ReaderListStore lists;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;
  @Inject BusinessClock clock;

  /** A radicado's own secrecy, the restricted expedientes that hold it, and its reader lists. */
  public record SecrecySources(
      NivelAcceso nivelAcceso,
      @Nullable String fundamento,
      @Nullable LocalDate reservaHasta,
      List<RestrictingExpediente> expedientes,
      List<RestrictingList> lectores) {}

  /** It is {@code conservada} if the radicado has left the expediente from which it has it. */
  public record RestrictingList(
      ReaderList.ListaDe de, String nombre, List<String> usuarios, boolean conservada) {}

  /** It shows no more than the public index of restricted information does. */
  public record RestrictingExpediente(String numero, NivelAcceso nivelAcceso) {}

  @Purpose(OPERATE)
  @Allow
  public SecrecySources sourcesOf(RadicadoId id) {
    radicadoAccess.readInRegister(id);
    LocalDate today = clock.today();
    Secrecy own = secrecies.own(id).on(today);
    return new SecrecySources(
        own.nivel(),
        own.fundamento(),
        own.reservaHasta(),
        secrecies.inherited(id).stream()
            .map(from -> new RestrictingExpediente(from.numero(), from.secrecy().on(today).nivel()))
            .toList(),
        listsOver(id));
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, AUDITOR})
  public Page<LapsedReserve> lapsedReserves(PageRequest page) {
    Page<LapsedReserve> found = secrecies.lapsed(access.toShelves(), page);
    found.items().stream()
        .filter(reserve -> !reserve.soloNumero())
        .forEach(reserve -> access.noteRead(idOf(reserve), NivelAcceso.CLASIFICADA));
    return found;
  }

  private List<RestrictingList> listsOver(RadicadoId id) {
    List<ReaderList> over = lists.over(id);
    Collection<ReaderListId> kept = over.isEmpty() ? List.of() : lists.keptBy(id).values();
    return over.stream()
        .map(
            list ->
                new RestrictingList(
                    list.de(),
                    list.nombre(),
                    list.readers().stream().map(ReaderList.Reader::nombre).toList(),
                    kept.contains(list.id())))
        .toList();
  }

  private static RecordId idOf(LapsedReserve reserve) {
    return switch (reserve.clase()) {
      case RADICADO, DOCUMENTO -> new RadicadoId(reserve.id());
      case EXPEDIENTE -> new ExpedienteId(reserve.id());
    };
  }
}
