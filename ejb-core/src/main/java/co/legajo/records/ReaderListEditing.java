package co.legajo.records;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identifier;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListId;
import co.legajo.records.store.ReaderListStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes reader lists, and audits who came and who went. Lock the accounts first. */
@ApplicationScoped
public class ReaderListEditing {
  @Inject ReaderListStore lists;
  @Inject ExpedienteStore expedientes;
  @Inject History history;
  @Inject Audit audit;
  @Inject Outbox outbox;

  /** Gives the list as it is left. {@code facts} say what is unusual about the change. */
  public ReaderList replace(ReaderListId id, Collection<AccountId> users, Facts facts) {
    Optional<ReaderList> before = lists.find(id);
    lists.replace(id, users);
    ReaderList after = lists.find(id).orElseThrow();
    if (!before.map(ReaderList::users).equals(Optional.of(after.users()))) {
      record(after, before.map(ReaderList::readers).orElse(List.of()), after.readers(), facts);
      if (before.isEmpty()) {
        announceAllUnder(id);
      } else {
        announce(List.of(id));
      }
    }
    return after;
  }

  public void lift(ReaderList list) {
    lists.lift(list.id());
    record(list, list.readers(), List.of(), facts());
  }

  /** The events write their readers to the ledger, so that a restore cannot undo them. */
  public void announce(List<? extends Identifier> listsOrRecords) {
    outbox.emitAll(EventType.READERS_NAMED, listsOrRecords);
  }

  /** Each record goes by itself, since a restore may lose the link that brought it under a list. */
  public void announceAllUnder(Identifier listOrExpediente) {
    announce(
        Stream.concat(
                Stream.of(new ReaderListId(listOrExpediente.value())),
                lists.recordsUnder(listOrExpediente).stream())
            .distinct()
            .toList());
  }

  private void record(
      ReaderList list, List<ReaderList.Reader> before, List<ReaderList.Reader> after, Facts facts) {
    facts.ids("lectores", idsOf(after)).ids("lectores_anteriores", idsOf(before));
    Identifier owner = list.ownerId();
    AuditAction action =
        switch (list.de()) {
          case EXPEDIENTE -> AuditAction.EXPEDIENTE_READERS_NAMED;
          case SUBSERIE -> AuditAction.SUBSERIE_READERS_NAMED;
          case RADICADO -> AuditAction.RADICADO_UPDATED;
        };
    if (owner instanceof ExpedienteId file
        && !expedientes.withText(Identifier.texts(List.of(file))).isEmpty()) {
      FieldEdits changes = new FieldEdits();
      changes.note("lectores", namesOf(before), namesOf(after));
      history.record(action, file, facts, changes);
    } else {
      audit.record(action, owner, facts);
    }
  }

  private static List<AccountId> idsOf(List<ReaderList.Reader> readers) {
    return readers.stream().map(ReaderList.Reader::id).toList();
  }

  private static @Nullable String namesOf(List<ReaderList.Reader> readers) {
    return readers.isEmpty()
        ? null
        : readers.stream().map(ReaderList.Reader::nombre).collect(Collectors.joining(", "));
  }
}
