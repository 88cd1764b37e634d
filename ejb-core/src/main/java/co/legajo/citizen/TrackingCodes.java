package co.legajo.citizen;

import co.legajo.citizen.store.PoliticaStore;
import co.legajo.citizen.store.TrackingStore;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.RandomValues;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Notifier;
import co.legajo.records.store.Radicado;
import co.legajo.register.EntityUrls;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Locale;

/**
 * Gives a sender their tracking code, mails it to them if they have an address, and finds what a
 * code is for.
 */
@ApplicationScoped
public class TrackingCodes {
  private static final int CODE_BYTES = 16;

  @Inject TrackingStore tracking;
  @Inject PoliticaStore politicas;
  @Inject Notifier notifier;
  @Inject EntityUrls portal;

  /** However the code was typed. */
  public RadicadoId radicadoOf(String code) {
    return tracking
        .find(Sha256.of(code.strip().toLowerCase(Locale.ROOT)))
        .orElseThrow(Problem::notFound);
  }

  /** Records the version of the data-protection notice that is in force. */
  public void issue(Radicado radicado) {
    issue(radicado, politicas.find(null).orElseThrow().version());
  }

  public Acknowledgement issue(Radicado radicado, int politica) {
    String code = RandomValues.hex(CODE_BYTES);
    tracking.add(radicado.id(), Sha256.of(code), politica);
    Acknowledgement receipt =
        new Acknowledgement(
            radicado.id(),
            radicado.numero(),
            radicado.radicadoAt(),
            radicado.vence(),
            radicado.codigoVerificacion(),
            code,
            politica,
            radicado.anexos());
    notifier.toAddress(
        radicado.remitente(),
        receipt.asMessage(portal.tracking(code), portal.verification(radicado)));
    return receipt;
  }
}
