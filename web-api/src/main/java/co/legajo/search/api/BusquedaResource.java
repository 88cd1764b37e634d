package co.legajo.search.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import co.legajo.kernel.http.Paging;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.TipoRadicado;
import co.legajo.search.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Full-text search. */
@Path("/busqueda")
@Produces(APPLICATION_JSON)
@Tag(name = "Búsqueda")
@ApplicationScoped
public class BusquedaResource {
  @Inject Search search;

  @GET
  @Operation(
      summary =
          "Busca en los radicados o, con clases=documento, en los documentos: por relevancia y con fragmentos")
  public Search.Hits find(
      @QueryParam("q") @Nullable String q,
      @QueryParam("clases") @Nullable String clases,
      @QueryParam("tipo") @Nullable TipoRadicado tipo,
      @QueryParam("estado") @Nullable EstadoRadicado estado,
      @QueryParam("dependencia") @Nullable String dependencia,
      @QueryParam("desde") @Nullable LocalDate desde,
      @QueryParam("hasta") @Nullable LocalDate hasta,
      @BeanParam Paging paging) {
    return search.find(
        clases, new RadicadoFilter(q, tipo, estado, dependencia, desde, hasta), paging.request());
  }
}
