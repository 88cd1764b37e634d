package co.legajo.orchestration;

import co.legajo.content.store.RadicadoId;
import co.legajo.flow.store.Request;
import co.legajo.flow.store.RequestStore;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Caller;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.RequestId;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Who may see a request: only its owner, whatever the roles of anyone else. */
@ApplicationScoped
public class RequestAccess {
  @Inject RequestStore requests;
  @Inject RadicadoStore radicados;
  @Inject AccountStore accounts;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;
  @Inject Scope scope;

  @Inject
  @ConfigProperty(name = "request.api.enabled", defaultValue = "true")
  boolean enabled;

  void requireEnabled() {
    if (!enabled) {
      throw Problem.notFound();
    }
  }

  /** A request about a radicado is hidden when that radicado is hidden or destroyed. */
  Request own(RequestId id) {
    requireEnabled();
    Request request = requests.get(id);
    if (!request.isOwnedBy(scope.caller())) {
      throw Problem.notFound();
    }
    RadicadoId radicado = request.radicado();
    if (radicado != null) {
      radicadoAccess.read(radicado);
    }
    return request;
  }

  Request lock(Request request) {
    radicados.lock(Stream.ofNullable(request.radicado()).toList());
    return requests.lock(request.id());
  }

  Page<Request> allOwn(boolean excludeBuiltIn, PageRequest page) {
    requireEnabled();
    Page<Request> found =
        requests.ownedBy(scope.caller().id(), excludeBuiltIn, access.toRecords(), page);
    List<RadicadoId> ids =
        found.items().stream().flatMap(request -> Stream.ofNullable(request.radicado())).toList();
    access.noteReads(
        radicados.refs(ids, Visibility.ALL), RadicadoRef::id, RadicadoRef::nivelAcceso);
    return found;
  }

  AccountId requireFitOwner(Request request, AccountId assignee) {
    Caller next = accounts.enabledUser(assignee, "assignee");
    RadicadoId radicado = request.radicado();
    if (radicado != null && radicados.refs(List.of(radicado), access.of(next)).isEmpty()) {
      throw Problem.invalid("assignee", "no puede ver el radicado de la solicitud");
    }
    return assignee;
  }

  Radicado lockAndRead(RadicadoId id) {
    radicados.lock(List.of(id));
    return radicadoAccess.read(id);
  }
}
