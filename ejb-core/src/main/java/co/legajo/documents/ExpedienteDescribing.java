package co.legajo.documents;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteFieldStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.ValorCampo;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Filling in what a subseries asks of an expediente: its fields, and the types of its radicados.
 */
@Stateless
@UseCase
public class ExpedienteDescribing {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject RadicadoAccess radicadoAccess;
  @Inject SubserieStore subseries;
  @Inject ExpedienteFieldStore fields;
  @Inject LinkStore links;
  @Inject Checklists checklists;
  @Inject History history;
  @Inject BusinessClock clock;

  /** By the {@code clave} of each field. One that is left out stays, and a blank one is cleared. */
  public record FieldsChange(
      @NotNull @Size(max = NewDocumento.MOST_FIELDS) Map<String, @Nullable String> campos) {}

  /** One of the subseries' types, or none. */
  public record RadicadoType(
      @Size(max = NewDocumento.LONGEST_NAME) @Nullable String tipoDocumental) {}

  @Purpose(OPERATE)
  @Allow
  public Chequeo checklist(ExpedienteId id) {
    return checklists.of(id, expedienteAccess.read(id).subserieId());
  }

  /**
   * A required field may stay empty, as a contract has no number at first. The checklist then names
   * it.
   */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Chequeo fill(ExpedienteId id, FieldsChange change) {
    Expediente expediente = expedienteAccess.take(id);
    expediente.requireOpen();
    List<ValorCampo> before = fields.of(id);
    List<ValorCampo> after =
        FieldValues.edited(
            Checklists.ownFields(subseries.get(expediente.subserie())), before, change.campos());
    FieldEdits edits = new FieldEdits();
    edits.note("campos", FieldValues.inWords(before), FieldValues.inWords(after));
    if (edits.any()) {
      fields.save(id, after, FieldValues.searchWords(after));
      history.record(AuditAction.EXPEDIENTE_UPDATED, id, facts(), edits);
    }
    return checklists.of(id, expediente.subserie());
  }

  /** The type holds in this expediente alone, so it needs no right to change the radicado. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public void classify(ExpedienteId id, RadicadoId radicado, RadicadoType request) {
    Expediente expediente = expedienteAccess.take(id);
    expediente.requireOpen();
    radicadoAccess.read(radicado);
    String typed = request.tipoDocumental();
    String type =
        typed == null || typed.isBlank()
            ? null
            : new Descriptions(subseries.get(expediente.subserie()), clock.today())
                .listedType(typed);
    if (!links.classify(id, radicado, type)) {
      throw Problem.notFound();
    }
    FieldEdits edits = new FieldEdits();
    edits.note("tipo_documental", null, type);
    history.record(
        AuditAction.RADICADO_CLASSIFIED, radicado, facts().id("expediente_id", id), edits);
  }
}
