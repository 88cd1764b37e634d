package co.legajo.correspondence;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.Answers;
import co.legajo.citizen.Progress;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.RadicadoStore;
import co.legajo.flow.store.RequestStore;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Coded;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** What a tracking code shows of a trámite. An answer shows from its first dispatch on. */
@ApplicationScoped
public class PublicTrail implements Answers, Progress {
  @Inject TramiteStore tramites;
  @Inject RequestStore requests;
  @Inject RadicadoStore radicados;
  @Inject Scope scope;

  @Override
  public Optional<Respuesta> to(RadicadoId radicado) {
    return tramites
        .of(radicado)
        .answer()
        .filter(answer -> answer.despachadoAt() != null)
        .flatMap(
            answer ->
                radicados
                    .inForce(answer.salida(), scope.zone())
                    .map(
                        salida ->
                            new Respuesta(
                                requireNonNull(answer.despachadoAt())
                                    .atZone(scope.zone())
                                    .toOffsetDateTime(),
                                requireNonNullElse(salida.descripcion(), salida.asunto()),
                                salida.numero(),
                                salida.anexos())));
  }

  @Override
  public Etapa of(Radicado radicado) {
    return Coded.find(Etapa.class, requests.get(requireNonNull(radicado.requestId())).state())
        .orElse(Matter.waits(radicado) ? Etapa.EN_ESPERA : Etapa.EN_TRAMITE);
  }
}
