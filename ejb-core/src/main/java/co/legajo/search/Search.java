package co.legajo.search;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Clase;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.StoredRecord;
import co.legajo.records.store.ValorCampo;
import co.legajo.search.Snippet.CampoFragmento;
import co.legajo.search.store.AnexoTextStore;
import co.legajo.search.store.MatchStore;
import co.legajo.search.store.SearchRequest;
import co.legajo.search.store.SearchTerms;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds radicados and documentos among those that the caller may see, the newest first or by
 * relevance.
 */
@Stateless
@UseCase
public class Search {
  /** Ranking or counting every match of a common word would take as long as the archive is big. */
  private static final int CAP = 200;

  @Inject MatchStore matches;
  @Inject RadicadoStore radicados;
  @Inject DocumentoStore documentos;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;
  @Inject AnexoTextStore texts;

  /** A radicado or a documento that matches, and where. Documentos come only when asked for. */
  public record Hit(
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Radicado radicado,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Documento documento,
      List<Snippet> fragmentos) {}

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
    SearchRequest request = inquiry(filter, Set.of(Clase.RADICADO));
    Page<RadicadoId> ids = matches.newest(request, page);
    return radicadoAccess.audited(
        new Page<>(radicados.visible(ids.items(), request.register()), ids.nextCursor()));
  }

  /** {@code clases} are separated by commas. With none, it finds radicados. */
  @Purpose(OPERATE)
  @Allow
  public Hits find(@Nullable String clases, RadicadoFilter filter, PageRequest page) {
    SearchRequest request = inquiry(filter, classesIn(clases));
    Page<RadicadoId> newest = matches.newest(request, new PageRequest(CAP, null));
    Page<RadicadoId> best = matches.ranked(request, newest.items(), page);
    List<StoredRecord> found = read(request, best.items());
    Map<RadicadoId, List<Snippet>> snippets = snippetsOf(request, found);
    List<Hit> hits = new ArrayList<>();
    List<StoredRecord> headings = new ArrayList<>();
    for (StoredRecord one : found) {
      List<Snippet> own = snippets.getOrDefault(one.id(), List.of());
      hits.add(
          one instanceof Radicado radicado
              ? new Hit(radicado, null, own)
              : new Hit(null, (Documento) one, own));
      if (own.stream().anyMatch(snippet -> snippet.anexoId() != null)) {
        access.noteAnexoRead(one);
      } else {
        headings.add(one);
      }
    }
    access.noteReads(headings, StoredRecord::id, StoredRecord::nivelAcceso);
    return new Hits(
        hits, best.nextCursor(), newest.items().size(), newest.nextCursor() == null, CAP);
  }

  private static Set<Clase> classesIn(@Nullable String typed) {
    if (typed == null || typed.isBlank()) {
      return Set.of(Clase.RADICADO);
    }
    return Stream.of(typed.split(",", -1))
        .map(
            code ->
                Coded.find(Clase.class, code.strip())
                    .filter(clase -> clase != Clase.EXPEDIENTE)
                    .orElseThrow(
                        () ->
                            Problem.invalid(
                                "clases", "admite radicado, documento o ambas, con una coma")))
        .collect(Collectors.toSet());
  }

  private SearchRequest inquiry(RadicadoFilter filter, Set<Clase> classes) {
    return new SearchRequest(
        SearchTerms.of(requireNonNullElse(filter.q(), "")),
        classes,
        filter,
        access.toRegister(),
        access.toRecords());
  }

  private List<StoredRecord> read(SearchRequest request, List<RadicadoId> ids) {
    List<StoredRecord> found = new ArrayList<>(radicados.visible(ids, request.register()));
    if (request.classes().contains(Clase.DOCUMENTO)) {
      found.addAll(documentos.visible(ids, request.documents()));
      found.sort(Comparator.comparingInt(one -> ids.indexOf(one.id())));
    }
    return found;
  }

  /** Shows where each record matches. */
  private Map<RadicadoId, List<Snippet>> snippetsOf(
      SearchRequest request, List<StoredRecord> found) {
    List<Source> sources = new ArrayList<>();
    for (StoredRecord one : found) {
      sources.addAll(
          one instanceof Radicado radicado ? fieldsOf(radicado) : fieldsOf((Documento) one));
    }
    for (AnexoTextStore.Passage passage :
        texts.best(request, found.stream().map(StoredRecord::id).toList())) {
      sources.add(
          new Source(passage.radicado(), CampoFragmento.ANEXO, passage.anexo(), passage.texto()));
    }
    Set<String> forms =
        matches.formsAmong(
            Highlights.candidates(sources.stream().map(Source::text), request.terms()),
            request.terms());
    Map<RadicadoId, List<Snippet>> snippets = new HashMap<>();
    for (Source source : sources) {
      Snippet snippet =
          new Snippet(source.campo(), source.anexo(), Highlights.in(source.text(), forms));
      if (!snippet.segmentos().isEmpty()) {
        snippets.computeIfAbsent(source.radicado(), id -> new ArrayList<>()).add(snippet);
      }
    }
    return snippets;
  }

  private static List<Source> fieldsOf(Documento documento) {
    RadicadoId id = documento.id();
    String values =
        documento.campos().stream().map(ValorCampo::valor).collect(Collectors.joining(", "));
    return List.of(
        new Source(id, CampoFragmento.NOMBRE, null, documento.nombre()),
        new Source(
            id, CampoFragmento.DESCRIPCION, null, requireNonNullElse(documento.descripcion(), "")),
        new Source(
            id,
            CampoFragmento.TIPO_DOCUMENTAL,
            null,
            requireNonNullElse(documento.tipoDocumental(), "")),
        new Source(id, CampoFragmento.CAMPOS, null, values));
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
