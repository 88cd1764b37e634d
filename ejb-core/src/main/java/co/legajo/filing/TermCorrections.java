package co.legajo.filing;

import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNull;

import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditId;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.SettingStore;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.Plazo;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RegisterStore;
import co.legajo.records.store.TipoPeticion;
import co.legajo.register.FilingSettings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Corrects or removes a radicado's {@code tipo_peticion}. Whatever gives the entity more time needs
 * a reason, and is kept for the report.
 */
@ApplicationScoped
public class TermCorrections {
  @Inject Deadlines deadlines;
  @Inject RegisterStore register;
  @Inject SettingStore settings;
  @Inject History history;
  @Inject Outbox outbox;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** Call it before any radicado is locked, since the calendar comes first. */
  void lock(List<RadicadoId> involved) {
    deadlines.lockUpToDate(involved);
  }

  void retype(Radicado radicado, @Nullable TipoPeticion tipo, @Nullable String motivo) {
    Plazo before = deadlines.last(radicado).orElse(null);
    Plazo after = tipo == null ? null : replace(radicado, before, tipo);
    if (after == null) {
      remove(radicado, requireNonNull(before));
    }
    boolean longer = before != null && (after == null || after.dias() > before.dias());
    String reason = motivo == null || motivo.isBlank() ? null : motivo;
    if (longer && reason == null) {
      throw Problem.invalid("motivo", "es obligatorio para alargar o quitar el plazo de respuesta");
    }
    FieldEdits changes = new FieldEdits();
    changes.note("tipo_peticion", radicado.tipoPeticion(), tipo);
    changes.note("vence", radicado.vence(), after == null ? null : after.vence());
    changes.note("motivo", null, reason);
    AuditId entry =
        history.record(
            AuditAction.RADICADO_UPDATED,
            radicado.id(),
            facts().flag("alarga_plazo", longer),
            changes);
    if (longer) {
      register.noteLengthening(entry, radicado.id(), requireNonNull(before), after);
    }
    outbox.emit(EventType.RADICADO_CHANGED, radicado.id());
  }

  /** Whoever let a term run out could otherwise make the overdue petition disappear. */
  private void remove(Radicado radicado, Plazo term) {
    if (!scope.caller().hasAny(Role.ARCHIVISTA)) {
      deadlines.requireNotExpired(
          term.lastTimelyDay(), "solo un archivista puede declarar que no era una petición");
    }
    deadlines.set(radicado, term.resumed(clock.today()));
    register.dropTerm(radicado.id());
  }

  /** The petition keeps its pauses and its extension, and a type that comes back keeps its days. */
  private Plazo replace(Radicado radicado, @Nullable Plazo before, TipoPeticion tipo) {
    int usual = FilingSettings.read(settings).days(tipo);
    if (before == null) {
      return deadlines.set(radicado, Plazo.of(tipo, usual));
    }
    int days = before.tipo() == tipo ? before.dias() : usual;
    if (days > before.dias()) {
      deadlines.requireNotExpired(
          before.lastTimelyDay(), "ya no se puede cambiar por uno más largo");
    }
    return deadlines.set(radicado, before.retyped(tipo, days));
  }
}
