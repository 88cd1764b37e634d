package co.legajo.ventanilla;

import static co.legajo.audit.store.AuditAction.CITIZEN_FILED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.PUBLIC_WRITE;

import co.legajo.audit.Audit;
import co.legajo.citizen.Acknowledgement;
import co.legajo.citizen.ChannelLimits;
import co.legajo.citizen.ReceivingOffice;
import co.legajo.citizen.TrackingCodes;
import co.legajo.citizen.store.PoliticaStore;
import co.legajo.correspondence.TramiteOpening;
import co.legajo.disposal.ObjectionIntake;
import co.legajo.disposal.store.LoteId;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.NewRadicado;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.Objects;
import java.util.UUID;

/** Files what the public sends, at the time that it arrives, whatever the hour. */
@Stateless
@UseCase
public class PublicFiling {
  @Inject TramiteOpening tramites;
  @Inject PoliticaStore politicas;
  @Inject ReceivingOffice office;
  @Inject ChannelLimits limits;
  @Inject TrackingCodes trackingCodes;
  @Inject ObjectionIntake objections;
  @Inject Audit audit;

  @Purpose(PUBLIC_WRITE)
  @Anonymous
  @Idempotent
  public Acknowledgement petition(TenantSlug tenant, Petition petition) {
    return receive(petition.asLodgement());
  }

  @Purpose(PUBLIC_WRITE)
  @Anonymous
  @Idempotent
  public Acknowledgement lodge(TenantSlug tenant, Lodgement lodgement) {
    if (lodgement.loteId() == null && lodgement.expedientes() != null) {
      throw Problem.invalid("lote_id", "es obligatorio si se indican expedientes");
    }
    return receive(lodgement);
  }

  private Acknowledgement receive(Lodgement sent) {
    limits.requireFewEnough(sent.archivos());
    int politica =
        politicas
            .find(sent.politicaVersion())
            .orElseThrow(
                () -> Problem.invalid("politica_version", "no es una versión de la política"))
            .version();
    Radicado radicado =
        tramites.file(
            new NewRadicado(
                TipoRadicado.ENTRADA,
                sent.asunto(),
                sent.descripcion(),
                office.code(),
                sent.sender(),
                null,
                null,
                null,
                null,
                sent.tipoPeticion(),
                sent.archivos(),
                null),
            null);
    UUID lote = sent.loteId();
    if (lote != null) {
      objections.receive(radicado, new LoteId(lote), sent.expedientes());
    }
    audit.record(
        CITIZEN_FILED,
        radicado.id(),
        facts()
            .number("politica_version", politica)
            .flag("acepta_politica", Objects.equals(sent.aceptaPolitica(), true)));
    return trackingCodes.issue(radicado, politica);
  }
}
