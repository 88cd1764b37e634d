package co.legajo.search.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.http.Paging;
import co.legajo.search.AnexoTexts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The text of an anexo. */
@Path("/radicados/{id}/anexos/{anexo}/texto")
@Produces(APPLICATION_JSON)
@Tag(name = "Búsqueda")
@ApplicationScoped
public class TextoResource {
  @Inject AnexoTexts texts;

  @GET
  @Operation(
      summary = "El texto extraído de un anexo; limit cuenta pasajes de hasta 4000 caracteres")
  public AnexoTexts.AnexoText get(
      @PathParam("id") RadicadoId id, @PathParam("anexo") FileId anexo, @BeanParam Paging paging) {
    return texts.textOf(id, anexo, paging.request());
  }
}
