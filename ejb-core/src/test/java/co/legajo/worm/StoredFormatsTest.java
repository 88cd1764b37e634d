package co.legajo.worm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.aip.ClosingDescription;
import co.legajo.aip.PackageLayout;
import co.legajo.aip.store.AipPart;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.Erasure;
import co.legajo.disposal.NoticePublishing.MaskedTitles;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Uuids;
import co.legajo.protection.ExpedienteProtection.PlacedHold;
import co.legajo.records.store.Documento;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.FechasExtremas;
import co.legajo.records.store.IndexId;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.signing.store.SealedVersion;
import co.legajo.worm.store.LedgerKind;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The files in {@code stored/} are what installations hold and cannot rewrite. Never edit one to
 * make a test pass: a new shape is a new format or a new kind, with a file of its own.
 */
class StoredFormatsTest {
  private static final Instant LOCKED_UNTIL = Instant.parse("2037-03-02T00:00:00Z");

  /** A closing in the types of the API. */
  record Shown(
      String entidad,
      int version,
      OffsetDateTime cerradoAt,
      ExpedienteView expediente,
      FechasExtremas fechasExtremas,
      List<Radicado> radicados,
      List<Documento> documentos,
      List<RadicadoId> orden,
      List<String> faltantes) {}

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void closureIsReadWhole(int format) throws IOException {
    String stored = stored("closure-" + format + ".json");

    ClosingDescription closure = ClosingDescription.read(new Bytes(stored.getBytes(UTF_8)));

    assertThat(closure.formato()).isEqualTo(format);
    ObjectNode read = (ObjectNode) Json.tree(closure);
    if (format == 2) {
      assertThat(read.remove("fechas_extremas").isNull()).isTrue();
    }
    assertSameJson(Json.write(read), stored);
  }

  @Test
  void closingStoresTheFieldsOfItsFormatInTheirOrder() throws IOException {
    String stored = stored("closure-4.json");
    JsonNode fields = Json.read(stored, JsonNode.class);
    ((ObjectNode) fields.get("expediente")).set("campos", fields.get("campos"));
    Shown shown = Json.project(fields, Shown.class);

    ClosingDescription closure =
        ClosingDescription.of(
            shown.entidad(),
            shown.version(),
            shown.cerradoAt(),
            shown.expediente(),
            shown.fechasExtremas(),
            new ClosingDescription.Contents(
                shown.radicados(), shown.documentos(), shown.orden(), shown.faltantes()));

    assertThat(new String(closure.toJson().value(), UTF_8)).isEqualTo(compact(stored));
  }

  @Test
  void filesFollowTheOrderOfTheIndexWhicheverKindOfRecordHasThem() throws IOException {
    ClosingDescription closure =
        ClosingDescription.read(new Bytes(stored("closure-4.json").getBytes(UTF_8)));

    assertThat(closure.documents())
        .extracting(ClosingDescription.ArchivedAnexo::nombre)
        .containsExactly(
            "poliza-corregida.pdf", closure.radicados().get(0).anexos().get(0).nombre());
  }

  @Test
  void tombstoneIsStoredWithItsDocumentos() throws IOException {
    String stored = stored("lapida-documentos.json");

    assertSameJson(Json.write(Json.read(stored, Erasure.Completed.class)), stored);
  }

  @Test
  void partyIsStoredWithoutWhatIsNotKnownOfThem() {
    Party party = new Party("Lucía", null, null, null, null, null, null);

    assertThat(Json.write(Json.project(party, ClosingDescription.ArchivedParty.class)))
        .isEqualTo("{\"nombre\":\"Lucía\"}");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void packageHoldsTheStoredDescriptionByteForByte(int format) throws IOException {
    Bytes stored = new Bytes(stored("closure-" + format + ".json").getBytes(UTF_8));
    ClosingDescription closure = ClosingDescription.read(stored);
    SealedVersion seal =
        new SealedVersion(
            new SealedVersion.Id(Uuids.next()), 0, LOCKED_UNTIL, new Bytes(new byte[1]));

    List<AipPart> parts =
        new PackageLayout(
                stored, closure, new IndexId(Uuids.next()), seal, LOCKED_UNTIL, closure.cerradoAt())
            .parts(
                closure.documents().stream()
                    .collect(Collectors.toMap(ClosingDescription.ArchivedAnexo::id, file -> 0L)));

    assertThat(parts)
        .filteredOn(part -> part.path().endsWith("/expediente.json"))
        .extracting(AipPart::sha256)
        .containsExactly(Sha256.of(stored.value()));
  }

  @Test
  void readersOfARecordAreStoredWithTheListsThatItIsUnder() throws Exception {
    Class<?> type = Class.forName("co.legajo.restore.LostReaders$NamedReaders");
    String stored = stored("lectores-under.json");

    assertSameJson(Json.write(Json.read(stored, type)), stored);
  }

  @ParameterizedTest
  @EnumSource(LedgerKind.class)
  void ledgerEntryKeepsItsFields(LedgerKind kind) throws Exception {
    Class<?> type =
        switch (kind) {
          case ARRANQUE -> UUID.class;
          case TOPE -> Class.forName("co.legajo.register.ReservedNumbers");
          case HOLD -> PlacedHold.class;
          case NIVEL -> Class.forName("co.legajo.restore.LostLevels$RaisedLevel");
          case LECTORES -> Class.forName("co.legajo.restore.LostReaders$NamedReaders");
          case OCULTOS -> MaskedTitles.class;
          case BORRADO -> Erasure.class;
          case LAPIDA -> Erasure.Completed.class;
        };
    String stored = stored(kind.code() + ".json");

    assertSameJson(Json.write(Json.read(stored, type)), stored);
  }

  @Test
  @SuppressWarnings("UnnecessaryAssignment") // No container injects the ledger here.
  void gapAndTheLockOfALedgerEntryAreRead(@TempDir Path directory) throws IOException {
    String last = "ab".repeat(32);
    String name = "hueco_" + last + "_1";
    Files.writeString(directory.resolve(name), "7");
    Files.writeString(directory.resolve(name + ".lock"), "2037-03-02T00:00:00Z");
    HistoryGaps gaps = new HistoryGaps();
    gaps.ledger =
        new EntityLedger() {
          @Override
          Ledger ledger() {
            return new DirectoryLedger(directory);
          }
        };

    assertThat(gaps.after(last)).hasValue(7);
    assertThat(gaps.ledger.ledger().read(name).orElseThrow().lockedUntil()).isEqualTo(LOCKED_UNTIL);
  }

  @Test
  void lockOfAWriteOnceObjectIsRead() throws IOException {
    assertThat(Json.read(stored("version.lock"), WormStore.Version.class))
        .isEqualTo(
            new WormStore.Version("01950000-0000-7000-8000-000000000011", LOCKED_UNTIL, true));
  }

  private static void assertSameJson(String written, String stored) {
    Object expected = Json.read(stored, JsonNode.class);
    Object actual = Json.read(written, JsonNode.class);
    assertThat(actual).isEqualTo(expected);
  }

  private static String compact(String json) {
    return Json.write(Json.read(json, JsonNode.class));
  }

  private static String stored(String name) throws IOException {
    try (InputStream bytes = StoredFormatsTest.class.getResourceAsStream("stored/" + name)) {
      return new String(requireNonNull(bytes, name).readAllBytes(), UTF_8);
    }
  }
}
