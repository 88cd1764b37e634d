package co.legajo.correspondence.tramite;

import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a step into the radicado's history: what was said, and who had it and who has it. */
@ApplicationScoped
public class StepTrail {
  @Inject History history;
  @Inject AccountStore accounts;
  @Inject DependenciaStore offices;
  @Inject Scope scope;

  /** {@code tramite} has the radicado as it was before the step. */
  void record(Tramite tramite, Radicado now, Evento evento, Paso paso, Facts facts) {
    FieldEdits edits = new FieldEdits();
    edits.note("comentario", null, paso.comentario());
    edits.note("motivo", null, paso.motivo());
    edits.note("resultado", null, paso.resultado());
    edits.note("fecha", null, paso.fecha());
    AccountId absent = stoodInFor(tramite, evento);
    if (absent != null) {
      edits.note("por_ausencia_de", null, nameOf(absent));
      facts.id("por_ausencia_de_id", absent);
    }
    if (!now.dependencia().equals(tramite.office().codigo())) {
      edits.note("dependencia", tramite.office().codigo(), now.dependencia());
      facts
          .id("dependencia_id", offices.withCode(now.dependencia()).id())
          .id("dependencia_anterior_id", tramite.office().id());
    }
    AccountId former = tramite.row().formerResponsable();
    if (!Objects.equals(former, tramite.responsable())) {
      edits.note("responsable", nameOf(former), nameOf(tramite.responsable()));
      facts.id("responsable_id", tramite.responsable()).id("responsable_anterior_id", former);
    }
    edits.note("tipo_peticion", tramite.radicado().tipoPeticion(), now.tipoPeticion());
    edits.note("vence", tramite.radicado().vence(), now.vence());
    history.record(
        evento == Evento.PRORROGAR ? AuditAction.TERM_EXTENDED : AuditAction.TRAMITE_STEP,
        tramite.id(),
        facts,
        edits);
  }

  /** The absent person whose step the caller has just taken, if any. */
  private @Nullable AccountId stoodInFor(Tramite tramite, Evento evento) {
    AccountId whose =
        switch (evento.sender()) {
          case TURN -> tramite.request().owner();
          case HOLDER -> tramite.responsable();
          default -> null;
        };
    return Objects.equals(whose, scope.account()) ? null : whose;
  }

  private @Nullable String nameOf(@Nullable AccountId user) {
    return user == null ? null : accounts.view(user).nombre();
  }
}
