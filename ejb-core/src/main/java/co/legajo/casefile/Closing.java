package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_CLOSED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.documents.Foliation;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Index;
import co.legajo.retention.store.SubserieStore;
import co.legajo.tenant.Transactions;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Closing an expediente, which starts its retention. */
@Stateless
@UseCase
public class Closing {
  /** Long enough for a concession or a warranty, and short enough to catch a mistyped century. */
  private static final int LONGEST_WAIT_YEARS = 30;

  @Inject ExpedienteAccess expedienteAccess;
  @Inject SubserieStore subseries;

  @Inject Indexing indexing;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject History history;
  @Inject Outbox outbox;

  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** An archivist may name a later day from which retention runs, such as a warranty's end. */
  public record Cierre(@Nullable LocalDate fechaInicioRetencion) {}

  /** A closed expediente, and whether its index could be sealed at once. */
  public record ClosedExpediente(@JsonUnwrapped ExpedienteView expediente, boolean indiceSellado) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @TransactionAttribute(NOT_SUPPORTED)
  public ClosedExpediente close(ExpedienteId id, Cierre request) {
    Foliation.Counter pages = indexing.countPages(id);
    ExpedienteView closed =
        transactions.get(
            () ->
                replies.once(
                    List.of(id, request),
                    ExpedienteView.class,
                    () -> closeWithIndex(id, request, pages)));
    return new ClosedExpediente(closed, indexing.trySealing(id));
  }

  private ExpedienteView closeWithIndex(ExpedienteId id, Cierre request, Foliation.Counter pages) {
    Expediente expediente = expedienteAccess.take(id);
    OffsetDateTime now = clock.now();
    expediente.close(
        now.toLocalDate(),
        retentionStart(request, now.toLocalDate()),
        subseries.get(expediente.subserie()));
    List<String> missing = indexing.missingFrom(expediente);
    Index index = indexing.add(expediente, now, pages, missing);
    ExpedienteView closed = expedienteAccess.show(expediente);

    FieldEdits notes = new FieldEdits();
    notes.note("faltantes", null, String.join("; ", missing));
    history.record(
        EXPEDIENTE_CLOSED,
        id,
        facts()
            .date("retener_hasta", closed.retenerHasta())
            .id("indice_id", index.id())
            .number("documentos", index.documents()),
        notes);
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, id);
    return closed;
  }

  private @Nullable LocalDate retentionStart(Cierre request, LocalDate today) {
    LocalDate named = request.fechaInicioRetencion();
    if (named == null) {
      return null;
    }
    if (!scope.caller().hasAny(ARCHIVISTA)) {
      throw Problem.forbidden("Solo un ARCHIVISTA puede fijar la fecha de inicio de la retención.");
    }
    if (named.isBefore(today)) {
      throw Problem.invalid("fecha_inicio_retencion", "no puede ser anterior al cierre");
    }
    if (named.isAfter(today.plusYears(LONGEST_WAIT_YEARS))) {
      throw Problem.invalid(
          "fecha_inicio_retencion",
          "no puede pasar de " + LONGEST_WAIT_YEARS + " años después del cierre; revise el año");
    }
    return named;
  }
}
