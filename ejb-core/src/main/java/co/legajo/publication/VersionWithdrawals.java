package co.legajo.publication;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.BusinessClock;
import co.legajo.publication.store.CausaRetiro;
import co.legajo.publication.store.PublicVersion;
import co.legajo.publication.store.PublicVersionStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Withdraws public versions. The caller holds their record's lock. */
@ApplicationScoped
public class VersionWithdrawals {
  @Inject PublicVersionStore versions;
  @Inject History history;
  @Inject BusinessClock clock;

  /** What was redacted from a documento's file does not stand for the file that replaces it. */
  public void afterNewVersionOf(RadicadoId documento) {
    versions.standing(documento).forEach(version -> retire(version, CausaRetiro.REEMPLAZADA, null));
  }

  void retire(PublicVersion version, CausaRetiro causa, @Nullable String motivo) {
    versions.withdraw(version.id(), causa, clock.instant());
    FieldEdits changes = new FieldEdits();
    changes.note("motivo", null, motivo);
    history.record(
        AuditAction.VERSION_WITHDRAWN,
        version.radicadoId(),
        facts().id("version_id", version.id()).code("causa", causa),
        changes);
  }
}
