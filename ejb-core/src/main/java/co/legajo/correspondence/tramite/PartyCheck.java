package co.legajo.correspondence.tramite;

import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.store.TrackingStore;
import co.legajo.content.store.NoteStore;
import co.legajo.correspondence.store.SenderFilingStore;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Keeps one citizen's papers and answers out of another's petition. */
@ApplicationScoped
public class PartyCheck {
  @Inject CompanionStore companionStore;
  @Inject RadicadoStore radicados;
  @Inject TrackingStore tracking;
  @Inject SenderFilingStore filings;
  @Inject NoteStore notes;

  /** Papers with no sender are accepted, unless they are an anonymous filing of their own. */
  public void requirePapersOf(Radicado petition, Radicado papers) {
    Party petitioner = petition.remitente();
    if (!PartyMatch.namesNobody(papers.remitente())) {
      requireSame(petition, papers.remitente(), "remitente");
    } else if (cameByPortal(papers)
        || (papers.tipoPeticion() != null && !PartyMatch.namesNobody(petitioner))) {
      throw refusal("es una solicitud anónima, que se atiende en su propio trámite");
    }
    requireNobodyElses(petition, papers);
  }

  public void requireAnswerTo(Radicado petition, Radicado salida) {
    if (!PartyMatch.namesNobody(salida.destinatario())) {
      requireSame(petition, salida.destinatario(), "destinatario");
    }
    requireNobodyElses(petition, salida);
  }

  /** The petitioner gets a copy of a forwarding, so it must not be a letter to some citizen. */
  public void requireForwardingOf(Radicado petition, Radicado salida) {
    Party to = salida.destinatario();
    if (to != null
        && requireNonNullElse(to.organizacion(), "").isBlank()
        && filings.openPetitioners(PartyMatch.clues(to)).stream()
            .anyMatch(petitioner -> PartyMatch.of(petitioner, to) == PartyMatch.SAME)) {
      throw refusal(
          "va dirigido a un peticionario. Si es una autoridad, indique su organización en la salida");
    }
    requireNobodyElses(petition, salida);
  }

  /** Whether a party's address is one that was since corrected in the petition. */
  public boolean hasFormerAddress(Radicado petition, @Nullable Party party) {
    return notes.formerValues(petition.id(), "remitente").stream()
        .anyMatch(former -> PartyMatch.sameAddress(Json.read(former, Party.class), party));
  }

  private void requireNobodyElses(Radicado petition, Radicado companion) {
    for (Radicado other : radicados.all(companionStore.principalsOf(companion.id()))) {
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
        || (match == PartyMatch.UNKNOWN && !hasFormerAddress(petition, party))) {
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
