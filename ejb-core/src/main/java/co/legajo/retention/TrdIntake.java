package co.legajo.retention;

import static co.legajo.audit.store.AuditAction.TRD_IMPORTED;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.TrdImport.TrdImported;
import co.legajo.retention.TrdImport.TrdPreview;
import co.legajo.retention.TrdImport.TrdTarget;
import co.legajo.retention.TrdImport.UsoTrd;
import co.legajo.retention.form.TrdReading;
import co.legajo.retention.store.ClaseTrd;
import co.legajo.retention.store.ContenidoStore;
import co.legajo.retention.store.ContenidoStore.UsedClave;
import co.legajo.retention.store.DraftStore;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.LineageStore;
import co.legajo.retention.store.LineageStore.Arrival;
import co.legajo.retention.store.LineageStore.Listed;
import co.legajo.retention.store.OfficeTable;
import co.legajo.retention.store.OfficeTableView;
import co.legajo.retention.store.SubserieStore;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdRow;
import co.legajo.retention.store.TrdStore;
import co.legajo.retention.store.TrdVersion;
import co.legajo.table.RowBatches;
import co.legajo.table.RowIssue;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores the rules that a file gave, and decides in which state each office's table starts. */
@ApplicationScoped
public class TrdIntake {
  @Inject TrdStore trds;
  @Inject DraftStore drafts;
  @Inject SubserieStore subseries;
  @Inject ContenidoStore contenidos;
  @Inject LineageStore lineages;
  @Inject TablesInForce tablesInForce;
  @Inject DependenciaStore offices;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** The state in which an office's table is left. */
  public record ImportedTable(String dependencia, EstadoTrd estado) {}

  private record Plan(List<ImportedTable> tables, List<RowIssue> warnings) {
    List<DependenciaId> offices(EstadoTrd estado, Map<String, DependenciaId> byCode) {
      return tables.stream()
          .filter(table -> table.estado() == estado)
          .map(ImportedTable::dependencia)
          .map(byCode::get)
          .toList();
    }
  }

  TrdPreview preview(TrdTarget target, TrdReading.Accepted table) {
    Plan plan = plan(target, trds.find(target.version()).orElse(null), table);
    return new TrdPreview(
        target.version(), table.rows().size(), plan.tables(), plan.warnings(), true);
  }

  TrdImported store(TrdTarget target, TrdReading.Accepted table) {
    trds.lockAll();
    TrdVersion version = trds.find(target.version()).orElse(null);
    Plan plan = plan(target, version, table);
    if (version == null) {
      version = new TrdVersion(target.version(), target.clase(), clock.instant());
      trds.add(version);
    }
    TrdId id = version.id();
    Map<String, DependenciaId> ids =
        offices.all().stream().collect(Collectors.toMap(Dependencia::codigo, Dependencia::id));
    trds.addDrafts(id, plan.offices(EstadoTrd.BORRADOR, ids));
    trds.addDrafts(id, plan.offices(EstadoTrd.DEROGADA, ids))
        .forEach(old -> old.repeal(clock.today()));
    List<OfficeTable> first = trds.addDrafts(id, plan.offices(EstadoTrd.VIGENTE, ids));
    for (List<TrdRow> batch : RowBatches.of(table.rows(), TrdRow::characters)) {
      drafts.addAll(id, withClaves(batch), table.whole());
    }
    subseries.markDraftsAsInForce(id, null);
    audit.record(TRD_IMPORTED, id, facts().number("subseries", table.rows().size()));
    if (first.isEmpty()) {
      contenidos.passOnTo(id);
    } else {
      tablesInForce.enact(id, first, clock.today(), facts());
    }
    return new TrdImported(
        id, target.version(), table.rows().size(), plan.tables(), plan.warnings());
  }

  private Plan plan(TrdTarget target, @Nullable TrdVersion version, TrdReading.Accepted table) {
    List<String> codes = table.rows().stream().map(TrdRow::dependencia).distinct().toList();
    if (version != null) {
      requireRoom(version, target.clase(), codes);
    }
    if (target.forOldFiles()) {
      return new Plan(
          codes.stream().map(code -> new ImportedTable(code, EstadoTrd.DEROGADA)).toList(),
          table.warnings());
    }
    Set<String> first = new HashSet<>(target.uso() == UsoTrd.ACTUAL ? codes : List.of());
    trds.officesInForce().forEach(first::remove);
    List<Listed> lists = lineages.listed(version == null ? null : version.id());
    List<Arrival> arrivals = new ArrayList<>();
    if (!lists.isEmpty()) {
      RowBatches.of(table.rows(), TrdRow::characters)
          .forEach(batch -> arrivals.addAll(lineages.arrivals(batch)));
    }
    if (!LostLists.of(lists, arrivals, first).isEmpty()) {
      first.clear();
    }
    return new Plan(
        codes.stream()
            .map(
                code ->
                    new ImportedTable(
                        code, first.contains(code) ? EstadoTrd.VIGENTE : EstadoTrd.BORRADOR))
            .toList(),
        Stream.concat(
                LostLists.of(lists, arrivals, Set.copyOf(codes)).stream().map(TrdIntake::lossOf),
                table.warnings().stream())
            .toList());
  }

  /** A table is never replaced: expedientes depend on the rules that they were opened under. */
  private void requireRoom(TrdVersion version, ClaseTrd clase, List<String> codes) {
    if (version.clase() != clase) {
      throw Problem.conflict(
          "trd_existente",
          "La versión «%s» es una %s: importe esta tabla como otra versión."
              .formatted(version.name(), version.clase().name()));
    }
    for (OfficeTableView table : trds.tableViews(version.id(), null)) {
      if (codes.contains(table.dependencia())) {
        throw Problem.conflict(
            "trd_existente",
            "La versión «%s» ya tiene la tabla de %s: %s."
                .formatted(
                    version.name(),
                    offices.withCode(table.dependencia()).nombre(),
                    table.estado() == EstadoTrd.BORRADOR
                        ? "borre ese borrador, o impórtela como otra versión"
                        : "impórtela como otra versión"));
      }
    }
  }

  private List<TrdRow> withClaves(List<TrdRow> rules) {
    if (rules.stream().allMatch(rule -> rule.campos().isEmpty())) {
      return rules;
    }
    Iterator<List<UsedClave>> used = contenidos.usedClaves(rules).iterator();
    List<TrdRow> keyed = new ArrayList<>();
    for (TrdRow rule : rules) {
      keyed.add(rule.with(rule.tiposObligatorios(), new Claves(used.next()).settle(rule.campos())));
    }
    return keyed;
  }

  private static RowIssue lossOf(Listed listed) {
    return new RowIssue(
        null,
        1,
        RowIssue.WHOLE_FILE,
        ("La subserie «%s» (serie «%s», de %s) tiene lectores, y pudo cambiar de nombre o de dependencia."
                + " Para poner el borrador en vigencia habrá que decir cuál la sucede, o que ninguna.")
            .formatted(listed.subserie(), listed.serie(), listed.nombreDependencia()));
  }
}
