package co.legajo.publication;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.BusinessClock;
import co.legajo.publication.store.CausaRetiro;
import co.legajo.publication.store.PublicVersion;
import co.legajo.publication.store.PublicVersionStore;
import co.legajo.publication.store.PublicationStore;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Changes which version of a restricted radicado the public sees. Lock the radicado first. */
@ApplicationScoped
public class VersionApprovals {
  @Inject PublicVersionStore versions;
  @Inject PublicationStore publications;
  @Inject History history;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** It takes the place of the one approved before, in every expediente that is published. */
  void approve(Radicado radicado, FileId version) {
    RadicadoId id = radicado.id();
    versions
        .approved(id)
        .filter(earlier -> !earlier.id().equals(version))
        .ifPresent(earlier -> withdraw(earlier, CausaRetiro.REEMPLAZADA, null));
    versions.approve(version, clock.instant());
    publications.openVersion(id);
    audit.record(
        AuditAction.VERSION_APPROVED,
        id,
        facts().id("version_id", version).code("nivel_acceso", radicado.nivelAcceso()));
  }

  void withdraw(PublicVersion version, CausaRetiro causa, @Nullable String motivo) {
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
