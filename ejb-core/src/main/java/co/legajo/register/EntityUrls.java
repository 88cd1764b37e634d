package co.legajo.register;

import co.legajo.identity.LinkToken;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Identifier;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * The public addresses of the current entity: its portal's pages, OAI-PMH and CMIS. They come from
 * a setting, never from a header.
 */
@ApplicationScoped
public class EntityUrls {
  @Inject Scope scope;

  @Inject
  @ConfigProperty(name = "legajo.public.url")
  String publicUrl;

  public String verification(Radicado radicado) {
    return page("verificar/" + radicado.codigoVerificacion());
  }

  public String tracking() {
    return page("seguimiento");
  }

  /** A browser sends a fragment to no server, so the private code reaches no log of pages. */
  public String tracking(String code) {
    return tracking() + "#" + code;
  }

  /** A page of the console. The token is in the fragment too. */
  public String passwordChoice(LinkToken link) {
    return site() + "/#/enlace/" + link.token();
  }

  /** The console's page of a box or an expediente. */
  public String console(String folder, Identifier id) {
    return site() + "/#/" + folder + "/" + id.value();
  }

  /** Names no entity. */
  public String api() {
    return site() + "/api/v1/public";
  }

  public String oai() {
    return entity() + "/oai";
  }

  public String cmis() {
    return entity() + "/cmis";
  }

  public String cmisRoot() {
    return cmis() + "/root";
  }

  public String content(String node) {
    return cmisRoot() + "?objectId=" + node;
  }

  private String page(String path) {
    return site() + "/portal/" + scope.tenant().slug().value() + "/" + path;
  }

  private String site() {
    return publicUrl.replaceAll("/+$", "");
  }

  private String entity() {
    return api() + "/" + scope.tenant().slug().value();
  }
}
