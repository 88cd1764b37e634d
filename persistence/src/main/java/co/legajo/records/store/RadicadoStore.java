package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads radicados, as far as a visibility allows, each with its effective secrecy. */
@ApplicationScoped
public class RadicadoStore {
  /** {@code %s} gives each row's secrecy. */
  private static final String ROWS =
      """
      SELECT coalesce(secrecy.nivel, 'publica') AS nivel_acceso, secrecy.fundamento, secrecy.reserva_hasta, page.*,
        c.asunto, c.descripcion, c.remitente, c.destinatario, c.motivo_anulacion,
        (SELECT codigo FROM dependencias WHERE id = page.dependencia_id) AS dependencia,
        array_to_json(ARRAY(
          SELECT anexo
          FROM (SELECT id, nombre, formato, tamano, sha256, tipo_documental
                FROM anexos WHERE radicado_id = page.id ORDER BY orden) anexo)) AS anexos
      FROM (SELECT r.id, r.seq, r.numero, r.consecutivo, r.tipo, r.estado, r.radicado_at, r.recibido_el,
              r.codigo_verificacion, r.dependencia_id, r.tipo_peticion, r.vence, r.request_id
            FROM radicados r
            WHERE {filters} ORDER BY r.seq DESC LIMIT :limit) page
      LEFT JOIN LATERAL (SELECT * FROM radicado_contents WHERE id = page.id OFFSET 0) c ON true
      LEFT JOIN LATERAL (%s) secrecy ON true
      ORDER BY page.seq DESC
      """;

  /** Most radicados have no restriction, and are spared the function that picks the strictest. */
  private static final String VIEW =
      ROWS.formatted(
          """
          SELECT * FROM secrecy_on(page.id, :businessDay)
          WHERE EXISTS (SELECT FROM restrictions WHERE radicado_id = page.id OFFSET 0) OFFSET 0
          """);

  /** For a reader with no clearance, to whom the access rule shows nothing that is restricted. */
  private static final String UNRESTRICTED =
      ROWS.formatted(
          "SELECT NULL::text AS nivel, NULL::text AS fundamento, NULL::date AS reserva_hasta");

  private static final String LOCK =
      "SELECT FROM radicados WHERE id = ANY (:ids::uuid[]) ORDER BY id FOR NO KEY UPDATE";

  @Inject Sql sql;

  /** Refuses with 404 what is unknown or hidden, and with 410 what was destroyed. */
  public Radicado get(RadicadoId id, Visibility visibility) {
    return one(visibleTo(visibility).filter("r.id = :id", "id", id));
  }

  /** Unless it has been annulled or destroyed. */
  public Optional<Radicado> inForce(RadicadoId id) {
    return select(VIEW)
        .filter("r.id = :id AND r.estado = 'radicado'", "id", id)
        .bind("limit", 1)
        .first(RadicadoStore::radicado);
  }

  /** Those that are in force, in the order of the register. */
  public List<Radicado> inForce(List<RadicadoId> ids) {
    List<Radicado> found = among(ids).where("r.estado = 'radicado'").list(RadicadoStore::radicado);
    Collections.reverse(found);
    return found;
  }

  /** In the order asked for, whoever may see them. */
  public List<Radicado> all(List<RadicadoId> ids) {
    Map<RadicadoId, Radicado> found =
        among(ids).map(row -> Map.entry(new RadicadoId(row.uuid("id")), radicado(row)));
    return ids.stream().map(found::get).toList();
  }

  public Radicado verifiedBy(String code) {
    return one(select(VIEW).filter("r.codigo_verificacion = :code", "code", code));
  }

  /** Whether it is an answer that Legajo signed. */
  public boolean isSigned(RadicadoId id) {
    return sql.of("SELECT FROM anexos WHERE radicado_id = :id AND signed").bind("id", id).any();
  }

  public boolean isVisible(RadicadoId id, Visibility visibility) {
    return !refs(List.of(id), visibility).isEmpty();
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
                "SELECT r.id, r.numero, (secrecy_on(r.id, :businessDay)).nivel AS nivel_acceso FROM radicados r WHERE r.id = ANY (:ids::uuid[]) AND {filters} ORDER BY r.seq"),
            "r")
        .bindAll("ids", ids)
        .list(RadicadoRef.class);
  }

  /** Newest first, and without those that were destroyed. It does not search by words. */
  public Page<Radicado> page(RadicadoFilter filter, Visibility visibility, PageRequest page) {
    return filter
        .restrict(visibleTo(visibility), sql.zone())
        .filter("r.seq <= (SELECT last_seq_before(:to))", "to", filter.end(sql.zone()))
        .filter("r.seq < :after", "after", page.afterNumber())
        .page(page, "seq", RadicadoStore::radicado);
  }

  /** In the order asked for, without those that are hidden or were destroyed. */
  public List<Radicado> visible(List<RadicadoId> ids, Visibility visibility) {
    return visibility
        .restrict(among(ids), "r")
        .where("r.estado <> 'eliminado'")
        .list(RadicadoStore::radicado)
        .stream()
        .sorted(Comparator.comparingInt(radicado -> ids.indexOf(radicado.id())))
        .toList();
  }

  private Query visibleTo(Visibility visibility) {
    return visibility.restrict(
        select(visibility.clearance() == NivelAcceso.PUBLICA ? UNRESTRICTED : VIEW), "r");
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

  private static Radicado one(Query query) {
    return query.bind("limit", 1).first(RadicadoStore::radicado).orElseThrow(Problem::notFound);
  }

  private static Radicado radicado(Row row) {
    EstadoRadicado estado = row.coded("estado", EstadoRadicado.class);
    if (estado == EstadoRadicado.ELIMINADO) {
      throw Problem.destroyed("El radicado fue eliminado al terminar su retención.")
          .with("numero", row.text("numero"))
          .with("radicado_at", row.time("radicado_at"))
          .with("estado", estado);
    }
    return row.as(Radicado.class);
  }
}
