package co.legajo.retention;

import static co.legajo.audit.store.AuditAction.TRD_DELETED;
import static co.legajo.audit.store.AuditAction.TRD_DRAFTED;
import static co.legajo.audit.store.AuditAction.TRD_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.retention.form.FormText;
import co.legajo.retention.store.Actos;
import co.legajo.retention.store.ClaseTrd;
import co.legajo.retention.store.DraftStore;
import co.legajo.retention.store.EstadoTrd;
import co.legajo.retention.store.OfficeTable;
import co.legajo.retention.store.Trd;
import co.legajo.retention.store.TrdId;
import co.legajo.retention.store.TrdStore;
import co.legajo.retention.store.TrdVersion;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starting, describing, repealing and deleting versions of the retention schedule. */
@Stateless
@UseCase
public class TrdVersions {
  static final String NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,59}";
  static final String NAME_RULE = "admite hasta 60 letras, cifras, espacios y los signos . _ -";
  private static final int FIRST_YEAR = 1500;

  @Inject TrdStore trds;
  @Inject DraftStore drafts;
  @Inject ListKeeping listKeeping;
  @Inject TablesInForce tablesInForce;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** An empty draft, or a copy of a version: of all its offices, unless some are named. */
  public record NewDraft(
      @NotNull @Pattern(regexp = NAME, message = NAME_RULE) String version,
      @Nullable String copiaDe,
      @Size(min = 1, max = 1000) @Nullable List<@NotBlank String> dependencias) {}

  /**
   * All of a version's acts: one that is left out is cleared. A day of its validity that is given
   * corrects that of each of its tables.
   */
  public record TrdDescription(
      @NotBlankIfGiven @Size(max = 200) @Nullable String actoAdopcion,
      @Nullable LocalDate fechaAdopcion,
      @NotBlankIfGiven @Size(max = 200) @Nullable String actoConvalidacion,
      @Nullable LocalDate fechaConvalidacion,
      @Nullable LocalDate vigenteDesde,
      @Nullable LocalDate vigenteHasta) {}

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  @Idempotent
  public Trd draft(NewDraft request) {
    trds.lockAll();
    String name = request.version().strip();
    if (trds.find(name).isPresent()) {
      throw Problem.conflict("trd_existente", "Ya hay una versión llamada «" + name + "».");
    }
    TrdVersion source = sourceOf(request);
    TrdVersion draft =
        new TrdVersion(name, source == null ? ClaseTrd.TRD : source.clase(), clock.instant());
    trds.add(draft);
    Facts facts = facts();
    if (source != null) {
      List<DependenciaId> offices = officesToCopy(source, request.dependencias());
      trds.addDrafts(draft.id(), offices);
      facts
          .id("copia_de", source.id())
          .number("subseries", drafts.copy(source.id(), draft.id(), offices));
    }
    audit.record(TRD_DRAFTED, draft.id(), facts);
    return trds.view(draft.id());
  }

  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Trd describe(String name, TrdDescription request) {
    trds.lockAll();
    TrdVersion version = trds.get(name);
    Trd before = trds.view(version.id());
    LocalDate today = clock.today();
    version.cite(
        new Actos(
            act(request.actoAdopcion(), "acto_adopcion"),
            past(request.fechaAdopcion(), "fecha_adopcion", today),
            act(request.actoConvalidacion(), "acto_convalidacion"),
            past(request.fechaConvalidacion(), "fecha_convalidacion", today)));
    LocalDate from = past(request.vigenteDesde(), "vigente_desde", today);
    LocalDate until = past(request.vigenteHasta(), "vigente_hasta", today);
    if (from != null && before.tablasVigentes() + before.tablasDerogadas() == 0) {
      throw Problem.invalid("vigente_desde", "la versión aún no ha entrado en vigencia");
    }
    if (until != null && before.tablasDerogadas() == 0) {
      throw Problem.invalid("vigente_hasta", "la versión no tiene tablas derogadas");
    }
    trds.tablesOf(version.id(), null).forEach(table -> table.redate(from, until));
    Trd after = trds.view(version.id());
    if (!after.equals(before) || from != null || until != null) {
      audit.record(
          TRD_UPDATED,
          version.id(),
          facts().changes(before, after).date("desde", from).date("hasta", until));
    }
    return after;
  }

  /**
   * Leaves its tables, or that of one office, for old files only. An office whose table it was
   * opens no expediente until another comes into force.
   */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public Trd repeal(String name, @Nullable String office) {
    trds.lockAll();
    TrdId version = trds.named(name);
    List<OfficeTable> tables =
        trds.tablesOf(version, office).stream()
            .filter(table -> table.estado() != EstadoTrd.DEROGADA)
            .toList();
    if (tables.isEmpty()) {
      throw Problem.conflict(
          "trd_no_vigente", "La versión «" + name + "» no tiene esa tabla, o ya está derogada.");
    }
    tablesInForce.repeal(version, tables, clock.today());
    return trds.view(version);
  }

  /** Deletes its drafts, or that of one office. With no office, an emptied version goes too. */
  @Purpose(OPERATE)
  @Allow(ARCHIVISTA)
  public void deleteDrafts(String name, @Nullable String office) {
    trds.lockAll();
    TrdVersion version = trds.get(name);
    List<DependenciaId> offices =
        TablesInForce.officesOf(
            trds.tablesOf(version.id(), office).stream().filter(OfficeTable::isDraft).toList());
    listKeeping.through(() -> drafts.deleteAll(version.id(), offices));
    trds.deleteEmptyDrafts(version.id());
    boolean whole = office == null && trds.deleteIfEmpty(version.id());
    if (offices.isEmpty() && !whole) {
      throw TablesInForce.noDraft(version);
    }
    audit.record(TRD_DELETED, version.id(), facts().ids("dependencias", offices));
  }

  /** Refuses a day to come, and a year that was typed short. */
  public static @Nullable LocalDate past(@Nullable LocalDate day, String field, LocalDate today) {
    if (day != null && (day.isAfter(today) || day.getYear() < FIRST_YEAR)) {
      throw Problem.invalid(
          field, day.isAfter(today) ? "no puede ser posterior a hoy" : "revise el año");
    }
    return day;
  }

  private @Nullable TrdVersion sourceOf(NewDraft request) {
    String source = request.copiaDe();
    if (source == null && request.dependencias() != null) {
      throw Problem.invalid("copia_de", "indique de qué versión se copian esas dependencias");
    }
    return source == null
        ? null
        : trds.find(source).orElseThrow(() -> Problem.invalid("copia_de", "no existe esa versión"));
  }

  private List<DependenciaId> officesToCopy(TrdVersion source, @Nullable List<String> codes) {
    if (codes == null) {
      return TablesInForce.officesOf(trds.tablesOf(source.id(), null));
    }
    return codes.stream()
        .distinct()
        .map(
            code ->
                trds.tablesOf(source.id(), code).stream()
                    .findFirst()
                    .orElseThrow(
                        () ->
                            Problem.invalid(
                                "dependencias",
                                "esa versión no tiene tabla de la dependencia «" + code + "»"))
                    .office())
        .toList();
  }

  private static @Nullable String act(@Nullable String typed, String field) {
    return typed == null ? null : FormText.line(typed, field);
  }
}
