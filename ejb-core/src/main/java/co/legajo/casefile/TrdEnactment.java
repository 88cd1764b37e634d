package co.legajo.casefile;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import co.legajo.retention.TablesInForce;
import co.legajo.retention.TrdVersions;
import co.legajo.retention.store.LineageStore.Listed;
import co.legajo.retention.store.OfficeTable;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdStore;
import co.legajo.retention.store.TrdVersion;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a draft of the retention schedule in force, and its lists of readers with it. */
@Stateless
@UseCase
public class TrdEnactment {
  @Inject TrdStore trds;
  @Inject SubserieStore subseries;
  @Inject TablesInForce tables;
  @Inject ReaderListStore lists;
  @Inject ReaderChanges changes;
  @Inject BusinessClock clock;

  /** A subseries with named readers that the draft may have renamed or moved. */
  public record PendingList(
      SubserieId subserieId, String dependencia, String serie, String subserie) {}

  /** The subseries of the new version that takes over a list. With none, the list has no heir. */
  public record ListSuccessor(@NotNull SubserieId subserieId, @Nullable SubserieId sucesoraId) {}

  /** For all the version's drafts, or that of one office; from today, unless it ruled earlier. */
  public record Enactment(
      @Nullable String dependencia,
      @Nullable LocalDate vigenteDesde,
      @Size(max = 1000) @Nullable List<@NotNull @Valid ListSuccessor> sucesoras) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Page<PendingList> pendingLists(String name, @Nullable String office) {
    TrdVersion version = trds.get(name);
    return Page.whole(
        tables.listsLostBy(version.id(), tables.draftsOf(version, office)).stream()
            .map(TrdEnactment::pending)
            .toList());
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Trd enact(String name, Enactment request) {
    trds.lockAll();
    changes.lock();
    TrdVersion version = trds.get(name);
    List<OfficeTable> drafts = tables.draftsOf(version, request.dependencia());
    LocalDate today = clock.today();
    LocalDate day =
        requireNonNullElse(TrdVersions.past(request.vigenteDesde(), "vigente_desde", today), today);
    List<ListSuccessor> successors = requireNonNullElse(request.sucesoras(), List.of());
    requireOneForEach(tables.listsLostBy(version.id(), drafts), successors);
    Set<ReaderListId> passed = new HashSet<>();
    List<SubserieId> ended = new ArrayList<>();
    for (ListSuccessor successor : successors) {
      SubserieId heir = successor.sucesoraId();
      if (heir == null) {
        ended.add(successor.subserieId());
      } else {
        passOn(successor.subserieId(), heirIn(version, heir), passed);
      }
    }
    tables.enact(version.id(), drafts, day, facts().ids("lectores_sin_sucesora", ended));
    return trds.view(version.id());
  }

  private static void requireOneForEach(List<Listed> lost, List<ListSuccessor> successors) {
    Set<SubserieId> asked = lost.stream().map(Listed::id).collect(Collectors.toSet());
    for (ListSuccessor successor : successors) {
      if (!asked.remove(successor.subserieId())) {
        throw Problem.invalid(
            "sucesoras", "una subserie se repite, o no tiene lectores que se puedan perder");
      }
    }
    List<PendingList> pending =
        lost.stream().filter(list -> asked.contains(list.id())).map(TrdEnactment::pending).toList();
    if (!pending.isEmpty()) {
      throw Problem.conflict(
              "lectores_sin_sucesora",
              "La subserie «%s» tiene lectores, y pudo cambiar de nombre o de dependencia. Diga cuál la sucede, o que ninguna."
                  .formatted(pending.get(0).subserie()))
          .with("listas", pending);
    }
  }

  private Subserie heirIn(TrdVersion version, SubserieId id) {
    return subseries
        .find(id)
        .filter(rule -> rule.version().equals(version.name()))
        .orElseThrow(
            () ->
                Problem.invalid("sucesoras", "la sucesora debe ser una subserie de esta versión"));
  }

  /**
   * An heir that has other readers of its own cannot take these, since only they may change its
   * list.
   */
  private void passOn(SubserieId from, Subserie heir, Set<ReaderListId> passed) {
    ReaderList list = lists.find(lists.idFor(from)).orElseThrow();
    if (list.abandoned()) {
      throw Problem.conflict(
          "ultimo_lector",
          "No queda ningún funcionario o archivista activo entre los lectores de %s. Designe otros primero."
              .formatted(list.inWords()));
    }
    List<AccountId> readers = enabledIn(list);
    ReaderListId target = lists.idFor(heir.id());
    Optional<ReaderList> own = lists.find(target);
    if (own.isEmpty()) {
      changes.apply(target, Optional.empty(), readers);
      passed.add(target);
    } else if (!Set.copyOf(enabledIn(own.get())).equals(Set.copyOf(readers))) {
      throw Problem.invalid(
          "sucesoras",
          (passed.contains(target)
                  ? "«%s» no puede recibir dos listas distintas: elija una, y deje la otra sin sucesora"
                  : "«%s» ya tiene otros lectores: pídales que igualen su lista, o deje esta sin sucesora")
              .formatted(heir.subserie()));
    }
  }

  private static List<AccountId> enabledIn(ReaderList list) {
    return list.readers().stream()
        .filter(ReaderList.Reader::activo)
        .map(ReaderList.Reader::id)
        .toList();
  }

  private static PendingList pending(Listed list) {
    return new PendingList(list.id(), list.dependencia(), list.serie(), list.subserie());
  }
}
