package co.legajo.records;

import static co.legajo.audit.store.AuditAction.RESTRICTED_READ;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RecordId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.CurrentRequest;
import co.legajo.kernel.PageView;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.ReaderListStore;
import co.legajo.records.store.StoredRecord;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the caller's {@link Visibility}, checks who may change a record, and audits restricted
 * reads.
 */
@ApplicationScoped
public class AccessRule {
  /** The client names its own views, so one entry must not cover its later readings for long. */
  private static final Duration LONGEST_VIEW = Duration.ofMinutes(1);

  @Inject Scope scope;
  @Inject BusinessClock clock;
  @Inject DependenciaStore offices;
  @Inject ReaderListStore lists;
  @Inject Audit audit;
  @Inject CurrentRequest request;

  public Visibility toRecords() {
    return of(scope.caller());
  }

  public Visibility of(Caller user) {
    return Visibility.of(user, clock.today());
  }

  /** An administrator sees the lines of the register, but not the documents behind them. */
  public Visibility toRegister() {
    return scope.caller().hasAny(ADMIN) ? toRecords().inEveryOffice() : toRecords();
  }

  public Visibility toShelves() {
    return Visibility.ofShelves(scope.caller(), clock.today());
  }

  /** Only the office that has a record now may change it: not one that had it, nor an auditor. */
  public void requireCustody(@Nullable String office, Role... exempt) {
    Caller caller = scope.caller();
    if (!caller.hasAny(exempt)
        && (office == null || !caller.worksIn(offices.withCode(office).id()))) {
      throw Problem.forbidden("Solo puede modificarlo la dependencia que lo tiene a su cargo.");
    }
  }

  /** A record is restricted if it has a level or named readers. */
  public void noteRead(RecordId record, NivelAcceso level) {
    restricted(Map.of(record, level)).forEach(this::note);
  }

  /** The same for many, with one look at the lists. */
  public <T> void noteReads(
      List<T> read, Function<T, RecordId> id, Function<T, NivelAcceso> level) {
    Map<RecordId, NivelAcceso> levels = new LinkedHashMap<>();
    read.forEach(one -> levels.put(id.apply(one), level.apply(one)));
    restricted(levels).forEach(this::note);
  }

  public void noteRead(ExpedienteView file) {
    if (!file.soloNumero() && (file.conLectores() || file.nivelAcceso() != NivelAcceso.PUBLICA)) {
      note(file.id(), factsOf(file.nivelAcceso()));
    }
  }

  /** What an anexo says is audited as its download is: no page view's entry covers it. */
  public void noteAnexoRead(StoredRecord radicado) {
    restricted(Map.of(radicado.id(), radicado.nivelAcceso()))
        .forEach((id, facts) -> audit.record(RESTRICTED_READ, id, facts));
  }

  /** One entry for an inventory, which may list thousands of restricted expedientes. */
  public <T> void noteListed(
      @Nullable Identifier inventory,
      Stream<T> titlesShown,
      Function<T, ExpedienteId> id,
      Function<T, NivelAcceso> level) {
    Map<ExpedienteId, NivelAcceso> levels = new LinkedHashMap<>();
    titlesShown.forEach(line -> levels.put(id.apply(line), level.apply(line)));
    Set<ExpedienteId> restricted = restricted(levels).keySet();
    if (!restricted.isEmpty()) {
      note(inventory, facts().ids("expedientes", restricted));
    }
  }

  /** Whoever is on no list can have read nothing that is under one. */
  private <T extends RecordId> Map<T, Facts> restricted(Map<T, NivelAcceso> levels) {
    Set<T> listed =
        scope.caller().namedReader() && levels.containsValue(NivelAcceso.PUBLICA)
            ? lists.readersOf(levels.keySet()).keySet()
            : Set.of();
    Map<T, Facts> restricted = new LinkedHashMap<>();
    levels.forEach(
        (record, level) -> {
          if (level != NivelAcceso.PUBLICA || listed.contains(record)) {
            restricted.put(record, factsOf(level));
          }
        });
    return restricted;
  }

  private static Facts factsOf(NivelAcceso level) {
    Facts facts = facts().code("nivel_acceso", level);
    return level == NivelAcceso.PUBLICA ? facts.flag("con_lectores", true) : facts;
  }

  /** The requests that fill one page share one entry for each record. */
  private void note(@Nullable Identifier read, Facts facts) {
    PageView view = request.view();
    if (view == null) {
      audit.record(RESTRICTED_READ, read, facts);
    } else {
      audit.recordOnceIn(LONGEST_VIEW, RESTRICTED_READ, read, facts.id("vista", view));
    }
  }
}
