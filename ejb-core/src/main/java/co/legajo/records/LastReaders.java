package co.legajo.records;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.ReaderList;
import co.legajo.records.store.ReaderListStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a change to a user from leaving a list with nobody who can read it and change it. */
@ApplicationScoped
public class LastReaders {
  private static final int MOST_NAMED = 3;

  @Inject ReaderListStore lists;
  @Inject ReaderListEditing editing;
  @Inject Scope scope;

  /** A list that depends on one user. {@code nombre} is a record's number or a subseries' name. */
  public record SoleList(ReaderList.ListaDe de, UUID id, String nombre) {}

  /** What to show before a user is disabled, or loses clearance or a role. */
  public List<SoleList> of(AccountId user) {
    return dependingOn(user).stream().map(LastReaders::shown).toList();
  }

  /** Runs a change to a user, and gives the lists that it leaves with no able reader. */
  public List<SoleList> strandedBy(AccountId user, Runnable change) {
    return strand(user, change).stream().map(LastReaders::shown).toList();
  }

  /**
   * Runs a change to a user, with the accounts locked. On each list that it leaves with no able
   * reader, the {@code successor} takes their place. With none, it refuses. Gives those lists.
   */
  public List<ReaderList> guard(AccountId user, @Nullable AccountId successor, Runnable change) {
    List<ReaderList> stranded = strand(user, change);
    if (stranded.isEmpty()) {
      return stranded;
    }
    if (successor == null) {
      throw refusal(stranded, "Indique quién toma su lugar.");
    }
    if (successor.equals(scope.account())) {
      throw refusal(stranded, "Indique a otra persona: usted no puede tomar su lugar.");
    }
    for (ReaderList list : stranded) {
      List<AccountId> users =
          Stream.concat(
                  list.users().stream().filter(one -> !one.equals(user)), Stream.of(successor))
              .toList();
      if (!editing
          .replace(list.id(), users, facts().id("sucesor_id", successor))
          .able()
          .contains(successor)) {
        throw refusal(
            List.of(list),
            "Quien tome su lugar debe ser un funcionario o un archivista activo, con nivel de acceso "
                + list.level().code()
                + ".");
      }
    }
    return stranded;
  }

  /** After a rise of an expediente's level, which may pass the clearance of all its readers. */
  public void requireAReaderOf(ExpedienteId id) {
    for (ReaderList list : lists.over(id)) {
      if (list.able().isEmpty()) {
        throw Problem.conflict(
            "ultimo_lector",
            "Ningún lector que pueda cambiar la lista tendría ese nivel de acceso. Agregue antes a uno que lo tenga.");
      }
    }
  }

  private List<ReaderList> strand(AccountId user, Runnable change) {
    List<ReaderList> atRisk = dependingOn(user);
    change.run();
    return atRisk.stream()
        .filter(before -> worsened(before, lists.find(before.id()).orElseThrow()))
        .toList();
  }

  private List<ReaderList> dependingOn(AccountId user) {
    return lists.naming(user).stream().filter(list -> dependsOn(list, user)).toList();
  }

  /** A subseries may have no able reader, and still one who could add another. */
  private static boolean dependsOn(ReaderList list, AccountId user) {
    return !list.abandoned()
        && List.of(user).containsAll(list.able())
        && (!list.able().isEmpty()
            || list.readers().stream()
                .filter(ReaderList.Reader::keeper)
                .allMatch(keeper -> keeper.id().equals(user)));
  }

  private static boolean worsened(ReaderList before, ReaderList after) {
    return after.abandoned() || (after.able().isEmpty() && !before.able().isEmpty());
  }

  /** Names the first few, and counts the rest. */
  public static String inWords(List<ReaderList> all) {
    String named =
        all.stream().limit(MOST_NAMED).map(ReaderList::inWords).collect(Collectors.joining(", "));
    int more = all.size() - MOST_NAMED;
    return named + (more > 0 ? " y " + more + " más" : "");
  }

  private static Problem refusal(List<ReaderList> stranded, String remedy) {
    return Problem.conflict(
            "ultimo_lector",
            "Es la última persona que puede leer " + inWords(stranded) + ". " + remedy)
        .with("listas", stranded.stream().map(LastReaders::shown).toList());
  }

  private static SoleList shown(ReaderList list) {
    return new SoleList(list.de(), list.owner(), list.nombre());
  }
}
