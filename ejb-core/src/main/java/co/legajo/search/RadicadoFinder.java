package co.legajo.search;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.records.AccessRule;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.RadicadoStore;
import co.legajo.search.store.MatchStore;
import co.legajo.search.store.SearchRequest;
import co.legajo.search.store.SearchTerms;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Finds the radicados that have some words, among those that the caller may see. */
@ApplicationScoped
public class RadicadoFinder {
  @Inject MatchStore matches;
  @Inject RadicadoStore radicados;
  @Inject AccessRule access;

  public Page<Radicado> newest(RadicadoFilter filter, PageRequest page) {
    SearchRequest request = inquiry(filter);
    return read(request, matches.newest(request, page));
  }

  SearchRequest inquiry(RadicadoFilter filter) {
    return new SearchRequest(
        SearchTerms.of(requireNonNullElse(filter.q(), "")),
        filter,
        access.toRegister(),
        access.toRecords());
  }

  Page<Radicado> read(SearchRequest request, Page<RadicadoId> ids) {
    return new Page<>(radicados.visible(ids.items(), request.register()), ids.nextCursor());
  }
}
