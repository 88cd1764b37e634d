package co.legajo.search;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.RadicadoStore;
import co.legajo.search.Snippet.CampoFragmento;
import co.legajo.search.store.AnexoTextStore;
import co.legajo.search.store.MatchStore;
import co.legajo.search.store.SearchRequest;
import co.legajo.search.store.SearchTerms;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds radicados among those that the caller may see, the newest first or by relevance. */
@Stateless
@UseCase
public class Search {
  /** Ranking or counting every match of a common word would take as long as the archive is big. */
  private static final int CAP = 200;

  @Inject MatchStore matches;
  @Inject RadicadoStore radicados;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;
  @Inject AnexoTextStore texts;

  /** A radicado that matches, and where. */
  public record Hit(Radicado radicado, List<Snippet> fragmentos) {}

  /** Only the newest {@code tope} matches are ranked and counted; with more, it is not exact. */
  public record Hits(
      List<Hit> items,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String nextCursor,
      int total,
      boolean totalExacto,
      int tope) {}

  private record Source(
      RadicadoId radicado, CampoFragmento campo, @Nullable FileId anexo, String text) {}

  /** Newest first. */
  @Purpose(OPERATE)
  @Allow
  public Page<Radicado> list(RadicadoFilter filter, PageRequest page) {
    if (filter.q() == null || filter.q().isBlank()) {
      return radicadoAccess.audited(radicados.page(filter, access.toRegister(), page));
    }
    SearchRequest request = inquiry(filter);
    return radicadoAccess.audited(read(request, matches.newest(request, page)));
  }

  @Purpose(OPERATE)
  @Allow
  public Hits find(RadicadoFilter filter, PageRequest page) {
    SearchRequest request = inquiry(filter);
    Page<RadicadoId> newest = matches.newest(request, new PageRequest(CAP, null));
    Page<Radicado> best = read(request, matches.ranked(request, newest.items(), page));
    List<Hit> hits = withSnippets(request, best.items());
    List<Radicado> headings = new ArrayList<>();
    for (Hit hit : hits) {
      if (hit.fragmentos().stream().anyMatch(snippet -> snippet.anexoId() != null)) {
        access.noteAnexoRead(hit.radicado());
      } else {
        headings.add(hit.radicado());
      }
    }
    access.noteReads(headings, Radicado::id, Radicado::nivelAcceso);
    return new Hits(
        hits, best.nextCursor(), newest.items().size(), newest.nextCursor() == null, CAP);
  }

  private SearchRequest inquiry(RadicadoFilter filter) {
    return new SearchRequest(
        SearchTerms.of(requireNonNullElse(filter.q(), "")),
        filter,
        access.toRegister(),
        access.toRecords());
  }

  private Page<Radicado> read(SearchRequest request, Page<RadicadoId> ids) {
    return new Page<>(radicados.visible(ids.items(), request.register()), ids.nextCursor());
  }

  /** Shows where each radicado matches. */
  private List<Hit> withSnippets(SearchRequest request, List<Radicado> found) {
    List<Source> sources = new ArrayList<>();
    found.forEach(radicado -> sources.addAll(fieldsOf(radicado)));
    for (AnexoTextStore.Passage passage :
        texts.best(request, found.stream().map(Radicado::id).toList())) {
      sources.add(
          new Source(passage.radicado(), CampoFragmento.ANEXO, passage.anexo(), passage.texto()));
    }
    Set<String> forms =
        matches.formsAmong(
            Highlights.candidates(sources.stream().map(Source::text), request.terms()),
            request.terms());
    return found.stream()
        .map(
            radicado ->
                new Hit(
                    radicado,
                    sources.stream()
                        .filter(source -> source.radicado().equals(radicado.id()))
                        .map(
                            source ->
                                new Snippet(
                                    source.campo(),
                                    source.anexo(),
                                    Highlights.in(source.text(), forms)))
                        .filter(snippet -> !snippet.segmentos().isEmpty())
                        .toList()))
        .toList();
  }

  private static List<Source> fieldsOf(Radicado radicado) {
    RadicadoId id = radicado.id();
    return List.of(
        new Source(id, CampoFragmento.NUMERO, null, radicado.numero()),
        new Source(id, CampoFragmento.ASUNTO, null, radicado.asunto()),
        new Source(
            id, CampoFragmento.DESCRIPCION, null, requireNonNullElse(radicado.descripcion(), "")),
        new Source(id, CampoFragmento.REMITENTE, null, said(radicado.remitente())),
        new Source(id, CampoFragmento.DESTINATARIO, null, said(radicado.destinatario())));
  }

  private static String said(@Nullable Party party) {
    return party == null
        ? ""
        : Stream.of(party.nombre(), party.organizacion(), party.identificacion(), party.email())
            .filter(Objects::nonNull)
            .collect(Collectors.joining(", "));
  }
}
