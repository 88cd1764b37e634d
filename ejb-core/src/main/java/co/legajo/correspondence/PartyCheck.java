package co.legajo.correspondence;

import static java.util.Objects.requireNonNullElse;

import co.legajo.casefile.store.CompanionStore;
import co.legajo.citizen.store.TrackingStore;
import co.legajo.correspondence.store.InboxStore;
import co.legajo.filing.store.Party;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.RadicadoStore;
import co.legajo.filing.store.TipoRadicado;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Keeps one citizen's papers and answers out of another's petition. */
@ApplicationScoped
public class PartyCheck {
  @Inject CompanionStore companions;
  @Inject RadicadoStore radicados;
  @Inject TrackingStore tracking;
  @Inject InboxStore inboxes;
  @Inject OfficialAnswers answers;
  @Inject Scope scope;

  /** Papers that name nobody pass, unless they are somebody's anonymous filing. */
  void requirePapersOf(Radicado petition, Radicado papers) {
    Party petitioner = petition.remitente();
    if (!PartyMatch.namesNobody(papers.remitente())) {
      requireSame(petition, papers.remitente(), "remitente");
    } else if (cameByPortal(papers)
        || (papers.tipoPeticion() != null && !PartyMatch.namesNobody(petitioner))) {
      throw refusal("es una solicitud anónima, que se atiende en su propio trámite");
    }
    requireNobodyElses(petition, papers);
  }

  void requireAnswerTo(Radicado petition, Radicado salida) {
    if (!PartyMatch.namesNobody(salida.destinatario())) {
      requireSame(petition, salida.destinatario(), "destinatario");
    }
    requireNobodyElses(petition, salida);
  }

  /** It goes to an authority, and the petitioner gets a copy: so it is no letter to a citizen. */
  void requireForwardingOf(Radicado petition, Radicado salida) {
    Party to = salida.destinatario();
    if (to != null
        && requireNonNullElse(to.organizacion(), "").isBlank()
        && inboxes.waitingPetitioners().stream()
            .anyMatch(petitioner -> PartyMatch.of(petitioner, to) == PartyMatch.SAME)) {
      throw refusal(
          "va dirigido a un peticionario. Si es una autoridad, indique su organización en la salida");
    }
    requireNobodyElses(petition, salida);
  }

  private void requireNobodyElses(Radicado petition, Radicado companion) {
    for (Radicado other : radicados.all(companions.principalsOf(companion.id()), scope.zone())) {
      boolean somebodys =
          other.tipoPeticion() != null
              || cameByPortal(other)
              || !PartyMatch.namesNobody(other.remitente());
      if (other.tipo() == TipoRadicado.ENTRADA
          && !other.id().equals(petition.id())
          && somebodys
          && PartyMatch.of(petition.remitente(), other.remitente()) != PartyMatch.SAME) {
        throw refusal("ya responde o acompaña la solicitud de otra persona");
      }
    }
  }

  private boolean cameByPortal(Radicado radicado) {
    return radicado.recibidoEl() == null && tracking.has(radicado.id());
  }

  private void requireSame(Radicado petition, @Nullable Party party, String role) {
    PartyMatch match = PartyMatch.of(petition.remitente(), party);
    if (match == PartyMatch.DIFFERENT
        || (match == PartyMatch.UNKNOWN && !answers.hasFormerAddress(petition, party))) {
      throw refusal(
          "su "
              + role
              + " no es quien presentó esta solicitud. Si es la misma persona, corrija el radicado"
              + " para que coincida su identificación, su correo o su nombre");
    }
  }

  private static Problem refusal(String cause) {
    return Problem.invalid("radicado_id", cause);
  }
}
