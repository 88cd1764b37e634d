package co.legajo.correspondence.tramite;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.AccessRule;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Makes a radicado that was filed at the counter the companion of an earlier one. */
@ApplicationScoped
public class CompanionAdoption {
  @Inject RadicadoStore radicados;
  @Inject CompanionStore companionStore;
  @Inject LinkStore links;
  @Inject Companions companions;
  @Inject SharedSecrecy secrecy;
  @Inject AccessRule access;

  public Radicado adopt(Tramite tramite, RadicadoId id, TipoRadicado tipo) {
    radicados.lock(List.of(id));
    Radicado other =
        radicados
            .inForce(id)
            .filter(found -> !radicados.refs(List.of(id), access.toRecords()).isEmpty())
            .filter(
                found ->
                    found.tipo() == tipo
                        && !id.equals(tramite.id())
                        && !companionStore.inForce(id).contains(tramite.id())
                        && !found.radicadoAt().isBefore(tramite.radicado().radicadoAt()))
            .orElseThrow(
                () ->
                    Problem.invalid(
                        "radicado_id",
                        "debe ser un radicado de " + tipo.code() + " vigente y posterior a este"));
    access.requireCustody(other.dependencia(), Role.RADICADOR);
    if (links.beingDestroyed(id)) {
      throw Problem.conflict(
          "disposicion_en_curso", "El radicado pertenece a un expediente que se está eliminando.");
    }
    List<RadicadoId> adopted = companions.withCompanions(id);
    radicados.lock(adopted);
    companions.join(tramite.id(), id);
    secrecy.conceal(adopted, tramite.id());
    return other;
  }
}
