package co.legajo.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Database;
import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An entity with ten years of radicados. The newest are filed through the API. Each of the others
 * is a copy of one of those, with the description of another and the number of a property. Two
 * chiefs head 500 offices each: a quarter of the radicados are spread over one's, and the other's
 * hold only those of the small office.
 */
record Register(
    int size, Wire clerk, Wire officer, Wire smallOffice, Wire chief, Wire chiefOfLittle) {
  static final String SMALL_OFFICE = "900";
  static final int FIRST_PROPERTY = 7_000_000;
  static final int RADICADOS_OF_A_PROPERTY = 5;

  private static final int BRANCH = 500;
  private static final int MOST_MODELS = 1000;
  private static final List<String> OFFICES =
      Stream.concat(
              Stream.of(Tenant.OFFICE, Tenant.OTHER_OFFICE),
              IntStream.range(301, 311).mapToObj(String::valueOf))
          .toList();
  private static final List<String> TABLES =
      List.of(
          "radicados",
          "radicado_contents",
          "custody",
          "requests",
          "anexos",
          "anexo_texts",
          "anexo_passages",
          "search_entries");

  private static final String PLAN =
      """
      CREATE TEMP TABLE models AS
      SELECT row_number() OVER (ORDER BY r.seq) - 1 AS place, r.id, r.dependencia_id,
        (SELECT codigo FROM dependencias WHERE id = r.dependencia_id),
        upper(left(r.tipo, 1)) AS letter, c.descripcion,
        setweight(search_vector(c.asunto || ' predio'), 'A') AS subject,
        setweight(search_vector(party_words(c.remitente)), 'B') AS parties,
        setweight(search_vector(c.descripcion), 'C') AS described,
        coalesce((SELECT strip(words) FROM anexo_passages WHERE radicado_id = r.id), '') AS attached
      FROM radicados r
      JOIN radicado_contents c USING (id);

      CREATE TEMP TABLE copies AS
      SELECT seq, at, extract(year FROM at)::integer AS anio, m.id AS model, m.letter,
        uuidv7(at - now()) AS id, uuidv7(at - now()) AS request, uuidv7(at - now()) AS anexo,
        mod(abs(hashint8(-seq)::bigint), %2$d) AS other,
        %3$d + mod(seq, %4$d) AS property,
        mod(abs(hashint8(seq * 3)::bigint), 500) = 0 AS annulled,
        mod(abs(hashint8(seq * 7)::bigint), 50) = 1 AS open,
        CASE WHEN mod(seq, %1$d / 20) = 7 THEN (SELECT id FROM dependencias WHERE codigo = '%5$s')
             WHEN m.codigo BETWEEN '305' AND '310'
             THEN (SELECT id FROM dependencias WHERE codigo = 'A' || mod(abs(hashint8(seq * 11)::bigint), %6$d))
             ELSE m.dependencia_id END AS office
      FROM (SELECT seq, now() - interval '3650 days' * (1 - (seq - 1.0) / %1$d) AS at
            FROM generate_series(1::bigint, %1$d) seq) dated
      JOIN models m ON m.place = mod(abs(hashint8(seq)::bigint), %2$d)
      ORDER BY seq;

      ANALYZE models, copies
      """;

  private static final String ENTRIES =
      """
      INSERT INTO search_entries (id, seq, heading, words)
      SELECT id, seq, heading, strip(heading) || attached || marks
      FROM (SELECT c.id, c.seq, m.attached,
              setweight(to_tsvector('spanish_words', concat_ws(' ', c.anio, c.letter, c.seq)), 'A') || m.subject
                || (c.property || ':1A')::tsvector || m.parties || o.described AS heading,
              array_to_tsvector(ARRAY['@' || c.office, '#' || search_stretch(c.seq)]) AS marks
            FROM copies c
            JOIN models m ON m.id = c.model
            JOIN models o ON o.place = c.other
            OFFSET 0) made
      """;

  static Register seed(Bench bench, int size) throws IOException, SQLException {
    Tenant tenant = bench.platform().newTenant();
    for (String office : OFFICES.subList(2, OFFICES.size())) {
      tenant
          .as(Role.ADMIN)
          .post("/dependencias", Map.of("codigo", office, "nombre", "Oficina"))
          .expect(201);
    }
    Client chief = chiefOfBranch(tenant, "A");
    Client chiefOfLittle = chiefOfBranch(tenant, "B");
    tenant
        .as(Role.ADMIN)
        .post("/dependencias", Map.of("codigo", SMALL_OFFICE, "nombre", "Oficina", "padre", "B499"))
        .expect(201);
    Client officer = tenant.newUser(Tenant.OFFICE, "publica", Role.FUNCIONARIO);
    Client clerk = tenant.as(Role.RADICADOR);
    int models = Math.min(MOST_MODELS, size / 2);
    int copies = size - models;
    bench
        .database()
        .run("ALTER TABLE %s.radicados ALTER seq RESTART WITH %d", tenant.schema(), copies + 1);
    LocalDate reserved = bench.platform().clock().today().plusYears(5);
    Load.each(models, n -> fileModel(tenant, n, reserved));
    bench.awaitQuiet();
    try (var cloning = new Cloning(bench, tenant)) {
      cloning
          .database()
          .run(
              PLAN,
              copies,
              models,
              FIRST_PROPERTY,
              size / RADICADOS_OF_A_PROPERTY,
              SMALL_OFFICE,
              BRANCH);
      copyRows(cloning, Tramite.idOf(officer));
      index(cloning.database());
      cloning.vacuum(TABLES);
    }
    assertThat(bench.count("%s.search_entries", tenant.schema())).isEqualTo(size);
    return new Register(
        size,
        Wire.of(clerk),
        Wire.of(officer),
        Wire.of(tenant.newUser(SMALL_OFFICE, "publica", Role.FUNCIONARIO)),
        Wire.of(chief),
        Wire.of(chiefOfLittle));
  }

  /** Each office has up to five directly under it. */
  private static Client chiefOfBranch(Tenant tenant, String prefix) {
    Client chief = tenant.newUser(null, "publica", Role.FUNCIONARIO);
    for (int n = 0; n < BRANCH; n++) {
      Map<String, String> place =
          n == 0 ? Map.of("jefe", Tramite.idOf(chief)) : Map.of("padre", prefix + (n - 1) / 5);
      tenant
          .as(Role.ADMIN)
          .post("/dependencias", Json.fields(place, "codigo", prefix + n, "nombre", "Oficina"))
          .expect(201);
    }
    return chief;
  }

  /** A tenth are restricted, a fifth have an anexo, and the first office has a quarter. */
  private static Json fileModel(Tenant tenant, int number, LocalDate reserved) {
    var random = new SplittableRandom(number);
    Repository.Heading heading = Repository.Heading.next(random);
    String tipo =
        List.of("entrada", "entrada", "entrada", "salida", "interno").get(random.nextInt(5));
    List<Object> fields =
        new ArrayList<>(
            List.of(
                "tipo", tipo,
                "asunto", heading.asunto(),
                "descripcion", heading.descripcion(),
                "remitente",
                    Map.of("nombre", heading.nombre(), "identificacion", heading.identificacion()),
                "dependencia",
                    OFFICES.get((int) Math.pow(OFFICES.size() + 1, random.nextDouble()) - 1)));
    if (tipo.equals("entrada") && random.nextBoolean()) {
      fields.addAll(List.of("tipo_peticion", "peticion"));
    }
    if (random.nextInt(10) == 0) {
      fields.addAll(
          List.of(
              "nivel_acceso",
              "reservada",
              "fundamento",
              "Ley 1712 de 2014",
              "reserva_hasta",
              reserved.toString()));
    }
    if (random.nextInt(5) == 0) {
      fields.addAll(
          List.of(
              "archivos",
              List.of(tenant.upload("oficio.txt", Words.text(random, 100).getBytes(UTF_8)))));
    }
    return tenant.file(fields.toArray());
  }

  /** One in 500 is annulled, and one in 50 is still open. */
  private static void copyRows(Cloning cloning, String officer) throws SQLException {
    cloning.copy(
        "radicados",
        "copies c JOIN radicados t ON t.id = c.model",
        Json.fields(
            Map.of(),
            "id",
            "c.id",
            "seq",
            "c.seq",
            "anio",
            "c.anio",
            "consecutivo",
            "c.seq + " + MOST_MODELS,
            "numero",
            "concat_ws('-', c.anio, c.letter, lpad(c.seq::text, 8, '0'))",
            "radicado_at",
            "c.at",
            "codigo_verificacion",
            "md5(c.id::text)",
            "estado",
            "CASE WHEN c.annulled THEN 'anulado' ELSE t.estado END",
            "dependencia_id",
            "c.office",
            "vence",
            "t.vence - (current_date - c.at::date)",
            "concluido_el",
            "CASE WHEN t.request_id IS NOT NULL AND NOT c.open THEN c.at::date END",
            "request_id",
            "CASE WHEN t.request_id IS NOT NULL THEN c.request END"));
    cloning.copy(
        "radicado_contents",
        "copies c JOIN radicado_contents t ON t.id = c.model JOIN models o ON o.place = c.other",
        Map.of(
            "id",
            "c.id",
            "asunto",
            "t.asunto || ' predio ' || c.property",
            "descripcion",
            "o.descripcion"));
    cloning.copy("custody", "copies c", Map.of("record_id", "c.id", "dependencia_id", "c.office"));
    cloning.copy(
        "requests",
        "copies c JOIN requests t ON t.radicado_id = c.model JOIN dependencias d ON d.id = c.office",
        Map.of(
            "id", "c.request",
            "radicado_id", "c.id",
            "finished", "NOT c.open",
            "state", "CASE WHEN c.open THEN t.state ELSE 'archivado' END",
            "owner_id",
                "CASE WHEN d.codigo = '%s' AND mod(c.seq, 2) = 0 THEN '%s'::uuid END"
                    .formatted(Tenant.OFFICE, officer),
            "created_at", "c.at"));
    Map<String, String> keys =
        Map.of("id", "c.anexo", "anexo_id", "c.anexo", "radicado_id", "c.id");
    cloning.copy(
        "anexo_texts",
        "copies c JOIN anexos a ON a.radicado_id = c.model JOIN anexo_texts t ON t.id = a.id",
        keys);
    for (String table : List.of("anexos", "anexo_passages")) {
      cloning.copy(table, "copies c JOIN " + table + " t ON t.radicado_id = c.model", keys);
    }
  }

  /**
   * Entries are put together from their models' words, and a sample is held to the product's own.
   */
  private static void index(Database database) throws SQLException {
    String index = "search_entries_words_idx";
    String definition = database.texts("SELECT pg_get_indexdef('%s'::regclass)", index).get(0);
    database.run("DROP INDEX %s", index);
    database.run("%s", ENTRIES);
    database.run(
        """
        CREATE TEMP TABLE sample AS
        SELECT * FROM search_entries WHERE id IN (SELECT id FROM copies WHERE mod(seq, 997) = 7);
        SELECT index_again(id) FROM sample
        """);
    assertThat(
            database.texts(
                "SELECT a::text = b::text FROM sample a JOIN search_entries b USING (id)"))
        .as("sampled entries that indexing again leaves the same")
        .containsOnly("t");
    database.run("%s", definition);
  }
}
