package co.legajo.records.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toUnmodifiableList;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** Reads radicados, as far as a visibility allows, each with its effective secrecy. */
@ApplicationScoped
public class RadicadoStore {
  /** Most radicados have no restriction, and are spared the function that picks the strictest. */
  private static final String VIEW =
      """
      SELECT coalesce(secrecy.nivel, 'publica') AS nivel_acceso, secrecy.fundamento, secrecy.reserva_hasta, page.*,
        c.asunto, c.descripcion, c.remitente, c.destinatario, c.motivo_anulacion,
        (SELECT codigo FROM dependencias WHERE id = page.dependencia_id) AS dependencia
      FROM (SELECT r.id, r.seq, r.numero, r.consecutivo, r.tipo, r.estado, r.radicado_at, r.recibido_el,
              r.codigo_verificacion, r.dependencia_id, r.tipo_peticion, r.vence, r.request_id
            FROM radicados r
            WHERE r.numero IS NOT NULL AND {filters} ORDER BY r.seq DESC LIMIT :limit) page
      LEFT JOIN LATERAL (SELECT * FROM radicado_contents WHERE id = page.id OFFSET 0) c ON true
      LEFT JOIN LATERAL (
        SELECT * FROM secrecy_on(page.id, :businessDay)
        WHERE EXISTS (SELECT FROM restrictions WHERE radicado_id = page.id OFFSET 0) OFFSET 0) secrecy ON true
      ORDER BY page.seq DESC
      """;

  private static final String ANEXOS =
      """
      SELECT radicado_id, id, nombre, formato, tamano, sha256, tipo_documental
      FROM anexos
      WHERE {filters}
      ORDER BY radicado_id, orden
      """;

  /** A page of 100, with the row that tells of a next one, takes two fetches. */
  private static final int ROWS_AT_ONCE = 51;

  /** About a megabyte, which the driver holds before any of it is metered. */
  private static final int ANEXOS_AT_ONCE = 2048;

  private static final String LOCK =
      "SELECT FROM radicados WHERE id = ANY (:ids::uuid[]) ORDER BY id FOR NO KEY UPDATE";

  @Inject Sql sql;
  @Inject CustodyStore custody;

  /** A radicado that lacks only its anexos, which one statement reads for a whole page. */
  private record WithoutAnexos(RadicadoId id, Function<List<Anexo>, Radicado> withAnexos) {}

  /** Refuses with 404 what is unknown or hidden, and with 410 what was destroyed. */
  public Radicado get(RadicadoId id, Visibility visibility) {
    return first(id, visibility.restrict(select(VIEW), "r")).orElseThrow(Problem::notFound);
  }

  /** Unless it has been annulled or destroyed. */
  public Optional<Radicado> inForce(RadicadoId id) {
    return first(id, select(VIEW).where("r.estado = 'radicado'"));
  }

  /** Those that are in force, in the order of the register. */
  public List<Radicado> inForce(List<RadicadoId> ids) {
    List<Radicado> found =
        new ArrayList<>(list(among(ids).where("r.estado = 'radicado'"), Visibility.ALL));
    Collections.reverse(found);
    return found;
  }

  /** In the order asked for, whoever may see them, and without documentos. */
  public List<Radicado> all(List<RadicadoId> ids) {
    Map<RadicadoId, Radicado> found =
        list(among(ids), Visibility.ALL).stream()
            .collect(toMap(Radicado::id, radicado -> radicado));
    return ids.stream().map(found::get).filter(Objects::nonNull).toList();
  }

  public Radicado verifiedBy(String code) {
    return sql.of("SELECT id FROM radicados WHERE codigo_verificacion = :code")
        .bind("code", code)
        .first(row -> new RadicadoId(row.uuid("id")))
        .map(id -> get(id, Visibility.ALL))
        .orElseThrow(Problem::notFound);
  }

  /** Whether it is an answer that Legajo signed. */
  public boolean isSigned(RadicadoId id) {
    return sql.of("SELECT FROM anexos WHERE radicado_id = :id AND signed").bind("id", id).any();
  }

  /** Of a documento too. */
  public boolean isVisible(RadicadoId id, Visibility visibility) {
    return !levels(List.of(id), visibility).isEmpty();
  }

  /** The effective level of each radicado or documento that is visible, destroyed or not. */
  public Map<RadicadoId, NivelAcceso> levels(Collection<RadicadoId> ids, Visibility visibility) {
    return visibility
        .restrict(
            select(
                "SELECT r.id, (secrecy_on(r.id, :businessDay)).nivel FROM radicados r WHERE r.id = ANY (:ids::uuid[]) AND {filters}"),
            "r")
        .bindAll("ids", ids)
        .map(
            row ->
                Map.entry(new RadicadoId(row.uuid("id")), row.coded("nivel", NivelAcceso.class)));
  }

  /** Locks in the order of the ids, so that two transactions cannot deadlock. */
  public void lock(Collection<RadicadoId> ids) {
    sql.of(LOCK).bindAll("ids", ids).any();
  }

  /**
   * For a batch of background work. With several, it fails at once if any is locked: it would hold
   * the rest while it waited, and could deadlock with a request.
   */
  public void lockForBatch(Collection<RadicadoId> ids) {
    sql.of(LOCK + (Set.copyOf(ids).size() > 1 ? " NOWAIT" : "")).bindAll("ids", ids).defer();
  }

  /** Those of the radicados that are visible, in the order of the register. */
  public List<RadicadoRef> refs(Collection<RadicadoId> ids, Visibility visibility) {
    return visibility
        .restrict(
            select(
                "SELECT r.id, r.numero, (secrecy_on(r.id, :businessDay)).nivel AS nivel_acceso FROM radicados r WHERE r.id = ANY (:ids::uuid[]) AND r.numero IS NOT NULL AND {filters} ORDER BY r.seq"),
            "r")
        .bindAll("ids", ids)
        .list(RadicadoRef.class);
  }

  /** Newest first, and without those that were destroyed. It does not search by words. */
  public Page<Radicado> page(RadicadoFilter filter, Visibility visibility, PageRequest page) {
    Page<WithoutAnexos> rows =
        filter
            .restrict(custody.restrictList(select(VIEW), visibility, "r"), sql.zone())
            .filter("r.seq <= (SELECT last_seq_before(:to))", "to", filter.end(sql.zone()))
            .filter("r.seq < :after", "after", page.afterNumber())
            .inPartsOf(ROWS_AT_ONCE)
            .page(page, "seq", RadicadoStore::withoutAnexos);
    return new Page<>(completed(rows.items(), visibility), rows.nextCursor());
  }

  /** In the order asked for, without those that are hidden or were destroyed. */
  public List<Radicado> visible(List<RadicadoId> ids, Visibility visibility) {
    return list(among(ids).where("r.estado <> 'eliminado'"), visibility).stream()
        .sorted(Comparator.comparingInt(radicado -> ids.indexOf(radicado.id())))
        .toList();
  }

  private Query select(String text) {
    return sql.of(text).bind("businessDay", sql.today());
  }

  private Query among(List<RadicadoId> ids) {
    return select(VIEW)
        .where("r.id = ANY (:ids::uuid[])")
        .bindAll("ids", ids)
        .bind("limit", ids.size());
  }

  /** One round trip. The anexos go first, so that none is newer than the decision to show them. */
  private Optional<Radicado> first(RadicadoId id, Query view) {
    Later<List<Anexo>> anexos =
        sql.of(ANEXOS).filter("radicado_id = :id", "id", id).listLater(row -> row.as(Anexo.class));
    return view.filter("r.id = :id", "id", id)
        .bind("limit", 1)
        .first(RadicadoStore::withoutAnexos)
        .map(found -> found.withAnexos().apply(List.copyOf(anexos.get())));
  }

  private List<Radicado> list(Query view, Visibility visibility) {
    return completed(visibility.restrict(view, "r").list(RadicadoStore::withoutAnexos), visibility);
  }

  /** One that was restricted or destroyed after its row was read comes with no anexos. */
  private List<Radicado> completed(List<WithoutAnexos> rows, Visibility visibility) {
    if (rows.isEmpty()) {
      return List.of();
    }
    Query query = sql.of(ANEXOS).where("radicado_id = ANY (:ids::uuid[])");
    if (visibility.clearance() != NivelAcceso.RESERVADA) {
      query.where(
          "EXISTS (SELECT FROM radicados r WHERE r.id = anexos.radicado_id AND %s)"
              .formatted(visibility.inEveryOffice().condition(query, "r")));
    } else {
      visibility.bindReader(query).where("NOT " + visibility.leftOff("anexos.radicado_id"));
    }
    Map<UUID, List<Anexo>> anexos =
        query
            .bindAll("ids", rows.stream().map(WithoutAnexos::id).toList())
            .inPartsOf(ANEXOS_AT_ONCE)
            .list(row -> Map.entry(row.uuid("radicado_id"), row.as(Anexo.class)))
            .stream()
            .collect(
                groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toUnmodifiableList())));
    return rows.stream()
        .map(row -> row.withAnexos().apply(anexos.getOrDefault(row.id().value(), List.of())))
        .toList();
  }

  private static WithoutAnexos withoutAnexos(Row row) {
    EstadoRadicado estado = row.coded("estado", EstadoRadicado.class);
    if (estado == EstadoRadicado.ELIMINADO) {
      throw Problem.destroyed("El radicado fue eliminado al terminar su retención.")
          .with("numero", row.text("numero"))
          .with("radicado_at", row.time("radicado_at"))
          .with("estado", estado);
    }
    return new WithoutAnexos(new RadicadoId(row.uuid("id")), row.lacking(Radicado.class, "anexos"));
  }
}
