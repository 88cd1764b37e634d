package co.legajo.casefile;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import co.legajo.retention.store.SubserieId;
import co.legajo.retention.store.TrdStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;

/** Naming the only users who may read an expediente or a subseries. */
@Stateless
@UseCase
public class ReaderNaming {
  @Inject ReaderListStore lists;
  @Inject ReaderChanges changes;
  @Inject ExpedienteStore expedientes;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject TrdStore trds;
  @Inject AccessRule access;
  @Inject Scope scope;

  /** The whole list. An empty one lifts it. */
  public record NewReaders(@NotNull @Size(max = 200) List<@NotNull AccountId> usuarios) {}

  /** A subseries that names its readers. */
  public record ListedSubserie(SubserieId subserieId) {}

  @Purpose(OPERATE)
  @Allow
  public Lectores ofExpediente(ExpedienteId id) {
    return Lectores.of(listOver(expedientes.view(id, access.toShelves()).id()));
  }

  @Purpose(OPERATE)
  @Allow
  public Lectores ofSubserie(SubserieId id) {
    return Lectores.of(lists.find(lists.idFor(id)));
  }

  @Purpose(OPERATE)
  @Allow
  public Page<ListedSubserie> listedIn(String version) {
    return Page.whole(
        lists.listedIn(trds.named(version)).stream().map(ListedSubserie::new).toList());
  }

  /** Whoever keeps it names its first readers. From then on they decide. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Lectores nameForExpediente(ExpedienteId id, NewReaders readers) {
    changes.lock();
    expedientes.lock(id);
    ExpedienteView file = expedientes.view(id, access.toShelves());
    if (!file.conLectores()) {
      expedienteAccess.requireHolder(file);
    }
    changes.apply(new ReaderListId(id.value()), listOver(id), readers.usuarios());
    return Lectores.of(listOver(id));
  }

  /** An archivist names its first readers. From then on they decide. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Lectores nameForSubserie(SubserieId id, NewReaders readers) {
    changes.lock();
    ReaderListId list = lists.idFor(id);
    Optional<ReaderList> present = lists.find(list);
    if (present.isEmpty() && !scope.caller().hasAny(ARCHIVISTA)) {
      throw Problem.forbidden("Solo el archivo designa los primeros lectores de una subserie.");
    }
    changes.apply(list, present, readers.usuarios());
    return Lectores.of(lists.find(list));
  }

  private Optional<ReaderList> listOver(ExpedienteId id) {
    return lists.over(id).stream().findFirst();
  }
}
