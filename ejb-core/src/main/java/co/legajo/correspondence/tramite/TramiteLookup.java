package co.legajo.correspondence.tramite;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.flow.store.RequestStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Loads trámites: for the caller under the access rule, or for the system's own work. */
@ApplicationScoped
public class TramiteLookup {
  @Inject RadicadoStore radicados;
  @Inject RequestStore requests;
  @Inject TramiteStore tramites;
  @Inject DependenciaStore offices;
  @Inject AccountStore accounts;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;

  /** For the caller, if the access rule allows. */
  public Tramite read(RadicadoId id) {
    return of(radicado(id)).orElseThrow(Problem::notFound);
  }

  /** For the caller, if the access rule allows. The radicado need not have a trámite. */
  public Radicado radicado(RadicadoId id) {
    return radicadoAccess.read(id);
  }

  /** Those of these radicados that the caller may read. */
  public List<RadicadoRef> readable(List<RadicadoId> ids) {
    return radicados.refs(ids, access.toRecords());
  }

  /** Without applying the access rule. */
  public Radicado unchecked(RadicadoId id) {
    return radicadoAccess.unchecked(id);
  }

  /** Empty if the radicado is annulled or destroyed, or has no trámite. */
  public Optional<Tramite> inForce(RadicadoId id) {
    return radicados.inForce(id).flatMap(this::of);
  }

  /** As {@link #inForce}, under the radicado's lock, which guards its request too. */
  public Optional<Tramite> lock(RadicadoId id) {
    radicados.lock(List.of(id));
    return inForce(id);
  }

  public Optional<Tramite> lockOpen(RadicadoId id) {
    return lock(id).filter(tramite -> !tramite.request().finished());
  }

  public Optional<Tramite> of(Radicado radicado) {
    return Optional.ofNullable(radicado.requestId())
        .map(
            request ->
                new Tramite(
                    radicado,
                    offices.withCode(radicado.dependencia()),
                    requests.get(request),
                    tramites.of(radicado.id())));
  }

  /** Whether its answer is a salida that was filed apart, and not one that Legajo signed for it. */
  public boolean hasAssociatedAnswer(Tramite tramite) {
    return tramite
        .answer()
        .filter(answer -> !tramites.signedFor(tramite.id(), answer.salida()))
        .isPresent();
  }

  /** Whether the user may be its responsable while an office has it. */
  public boolean mayHold(@Nullable AccountId user, RadicadoId radicado, Dependencia office) {
    return officerWithAccess(user, radicado)
        .filter(found -> accounts.view(found.id()).belongsTo(office))
        .isPresent();
  }

  /**
   * Who becomes the responsable when a user takes it from the office's inbox. A stand-in from
   * another office takes it in the name of the absent person, who finds it on their return.
   */
  public @Nullable AccountId takerFor(Tramite tramite, Caller user) {
    return user.actingAs().stream()
        .filter(one -> mayHold(one, tramite.id(), tramite.office()))
        .findFirst()
        .orElse(null);
  }

  /** Before any other lock of a step that may give work to a user. */
  public void holdStaff() {
    accounts.holdAll();
  }

  /** The user, if they are an enabled officer who may see the radicado. */
  public Optional<Caller> officerWithAccess(@Nullable AccountId user, RadicadoId radicado) {
    return accounts
        .enabledUser(user)
        .filter(found -> found.hasAny(Role.FUNCIONARIO))
        .filter(found -> radicados.isVisible(radicado, access.of(found)));
  }
}
