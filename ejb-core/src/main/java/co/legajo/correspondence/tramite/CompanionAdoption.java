package co.legajo.correspondence.tramite;

import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.store.TrackingStore;
import co.legajo.content.store.NoteStore;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.SenderFilingStore;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.AccessRule;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a radicado that was filed at the counter the companion of an earlier one, and keeps one
 * citizen's papers and answers out of another's petition.
 */
@ApplicationScoped
public class CompanionAdoption {
  @Inject RadicadoStore radicados;
  @Inject CompanionStore companionStore;
  @Inject LinkStore links;
  @Inject Companions companions;
  @Inject SharedSecrecy secrecy;
  @Inject AccessRule access;
  @Inject TrackingStore tracking;
  @Inject SenderFilingStore filings;
  @Inject NoteStore notes;

  /** Papers with no sender are accepted, unless they are an anonymous filing of their own. */
  public Radicado adoptPapers(Tramite tramite, RadicadoId id) {
    Radicado petition = tramite.radicado();
    Radicado papers = adopt(tramite, id, TipoRadicado.ENTRADA);
    Party petitioner = petition.remitente();
    if (!PartyMatch.namesNobody(papers.remitente())) {
      requireSame(petition, papers.remitente(), "remitente");
    } else if (cameByPortal(papers)
        || (papers.tipoPeticion() != null && !PartyMatch.namesNobody(petitioner))) {
      throw refusal("es una solicitud anónima, que se atiende en su propio trámite");
    }
    requireNobodyElses(petition, papers);
    return papers;
  }

  public Radicado adoptAnswer(Tramite tramite, RadicadoId id, boolean forwards) {
    Radicado salida = adopt(tramite, id, TipoRadicado.SALIDA);
    if (forwards) {
      requireAuthority(salida.destinatario());
    } else if (!PartyMatch.namesNobody(salida.destinatario())) {
      requireSame(tramite.radicado(), salida.destinatario(), "destinatario");
    }
    requireNobodyElses(tramite.radicado(), salida);
    return salida;
  }

  private Radicado adopt(Tramite tramite, RadicadoId id, TipoRadicado tipo) {
    radicados.lock(List.of(id));
    Radicado other =
        radicados
            .inForce(id)
            .filter(found -> radicados.isVisible(id, access.toRecords()))
            .filter(
                found ->
                    found.tipo() == tipo
                        && !id.equals(tramite.id())
                        && !companionStore.inForce(id).contains(tramite.id())
                        && !found.radicadoAt().isBefore(tramite.radicado().radicadoAt()))
            .orElseThrow(
                () ->
                    refusal(
                        "debe ser un radicado de " + tipo.code() + " vigente y posterior a este"));
    access.requireCustody(other.dependencia(), Role.RADICADOR);
    links.requireNotBeingDestroyed(id);
    List<RadicadoId> adopted = companionStore.withCompanions(List.of(id));
    radicados.lock(adopted);
    companions.join(tramite.id(), id);
    secrecy.adopt(adopted, tramite.id());
    return other;
  }

  /** The petitioner gets a copy of a forwarding, so it must not be a letter to some citizen. */
  private void requireAuthority(@Nullable Party to) {
    if (to != null
        && requireNonNullElse(to.organizacion(), "").isBlank()
        && filings.openPetitioners(PartyMatch.clues(to)).stream()
            .anyMatch(petitioner -> PartyMatch.of(petitioner, to) == PartyMatch.SAME)) {
      throw refusal(
          "va dirigido a un peticionario. Si es una autoridad, indique su organización en la salida");
    }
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
        || (match == PartyMatch.UNKNOWN
            && !PartyMatch.hasFormerAddress(
                notes.formerValues(petition.id(), "remitente"), party))) {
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
