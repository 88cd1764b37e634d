package co.legajo.retention.store;

import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** The document types and the fields of subseries. Take {@link TrdStore#lockAll} first. */
@ApplicationScoped
public class ContenidoStore {
  private static final String USED =
      """
      (SELECT coalesce(jsonb_agg(DISTINCT jsonb_build_object('clave', key, 'tipo', value)), '[]')
       FROM subseries, jsonb_each(claves) WHERE lineage = %s) AS used
      """;

  // A required mark or a field follows its document type, however the new table spells it.
  private static final String INHERIT =
      """
      UPDATE subseries s
      SET (tipos_documentales, tipos_obligatorios, campos, claves) = (due.tipos, due.obligatorios, due.campos, due.claves)
      FROM (
        SELECT d.id, own.tipos, d.claves || former.claves AS claves,
          ARRAY(SELECT tipo FROM unnest(own.tipos) WITH ORDINALITY t (tipo, place)
                WHERE cells_digest(tipo) IN (SELECT cells_digest(r) FROM unnest(former.tipos_obligatorios) r)
                  AND (tipo = ANY (former.tipos_obligatorios) OR tipo <> ALL (former.tipos_documentales))
                ORDER BY place) AS obligatorios,
          (SELECT coalesce(jsonb_agg(campo || jsonb_build_object('tipo_documental', tipo) ORDER BY place), '[]')
           FROM jsonb_array_elements(former.campos) WITH ORDINALITY c (campo, place)
           LEFT JOIN LATERAL (SELECT tipo FROM unnest(own.tipos) tipo
                              WHERE campo ->> 'tipo_documental' IS NOT NULL
                                AND cells_digest(tipo) = cells_digest(campo ->> 'tipo_documental')
                              ORDER BY tipo <> campo ->> 'tipo_documental' LIMIT 1) t ON true
           WHERE tipo IS NOT NULL OR campo ->> 'tipo_documental' IS NULL) AS campos
        FROM subseries d
        JOIN office_tables o USING (trd_id, dependencia_id),
          LATERAL (SELECT f.* FROM subseries f JOIN office_tables fo USING (trd_id, dependencia_id)
                   WHERE f.lineage = d.lineage AND fo.estado <> 'borrador'
                   ORDER BY fo.estado = 'vigente' DESC, fo.vigente_hasta DESC NULLS LAST, f.codigo = d.codigo DESC, f.id DESC
                   LIMIT 1) former,
          LATERAL (SELECT CASE WHEN d.inherits_tipos THEN former.tipos_documentales ELSE d.tipos_documentales END AS tipos) own
        WHERE o.estado = 'borrador' AND d.inherits_campos AND {filters}) due
      WHERE s.id = due.id
        AND (s.tipos_documentales, s.tipos_obligatorios, s.campos, s.claves) <> (due.tipos, due.obligatorios, due.campos, due.claves)
      """;

  @Inject Sql sql;

  /** The key of a field that a subseries has or had, in any version. */
  public record UsedClave(String clave, TipoCampo tipo) {}

  public List<UsedClave> usedClaves(SubserieId id) {
    return usedIn(
            sql.of("SELECT " + USED.formatted("(SELECT lineage FROM subseries WHERE id = :id)"))
                .bind("id", id))
        .get(0);
  }

  /** For each of these rules, in order. The caller keeps the list short. */
  public List<List<UsedClave>> usedClaves(List<TrdRow> rules) {
    return usedIn(
        sql.of(
                """
                SELECT %s
                FROM jsonb_array_elements(:rows::jsonb) WITH ORDINALITY r (given, place)
                JOIN dependencias d ON d.codigo = given ->> 'dependencia'
                ORDER BY place
                """
                    .formatted(
                        USED.formatted(
                            "cells_digest(d.id::text, given ->> 'serie', given ->> 'subserie')")))
            .bind("rows", Json.write(rules)));
  }

  /** From then on it inherits nothing. */
  public void replace(SubserieId id, Contenido contenido) {
    sql.of(
            """
            UPDATE subseries SET tipos_documentales = :tipos::text[], tipos_obligatorios = :required::text[],
              campos = :campos::jsonb, claves = claves || %s, inherits_tipos = false, inherits_campos = false
            WHERE id = :id
            """
                .formatted(clavesOf(":campos::jsonb")))
        .bind("id", id)
        .bindAll("tipos", contenido.tiposDocumentales())
        .bindAll("required", contenido.tiposObligatorios())
        .bind("campos", Json.write(contenido.campos()))
        .update();
  }

  /** Brings up to date the drafts that follow the subseries which they will take over. */
  public void passOnToDrafts() {
    sql.of(INHERIT).update();
  }

  /** The same, for the drafts of one version. */
  public void passOnTo(TrdId version) {
    sql.of(INHERIT).filter("d.trd_id = :trd", "trd", version).update();
  }

  /** The same, for one subseries in every version. */
  public void passOnAlong(SubserieId id) {
    sql.of(INHERIT)
        .filter("d.lineage = (SELECT lineage FROM subseries WHERE id = :id)", "id", id)
        .update();
  }

  static String clavesOf(String campos) {
    return "(SELECT coalesce(jsonb_object_agg(c ->> 'clave', c -> 'tipo'), '{}') FROM jsonb_array_elements(%s) c)"
        .formatted(campos);
  }

  private static List<List<UsedClave>> usedIn(Query query) {
    return query.list(row -> List.of(row.json("used", UsedClave[].class)));
  }
}
