package co.legajo.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
  private static final String ENTRY = "worm/ledger/inst/entity/first";
  private static final String LATER_ENTRY = "worm/ledger/inst/entity/second";
  private static final String LOCK = "worm/entity/object/v1.lock";

  @TempDir Path scratch;
  private Path data;
  private Path fresh;
  private Path backup;

  @BeforeEach
  void backUpAnInstallation() throws IOException {
    data = scratch.resolve("data");
    fresh = scratch.resolve("fresh");
    backup = scratch.resolve("copia.zip");
    put("db/PG_VERSION", "18");
    put("db/base/rows", "old rows");
    put("db/postmaster.pid", "1");
    Files.createDirectories(data.resolve("db/pg_twophase"));
    put("keys/db-postgres.password", "secret");
    put("keys/signing/0001-ca.crl", "old list");
    put("content/entity/aa/oficio", "señor");
    put("content/entity/partial/partial-1", "half an upload");
    put("worm/entity/object/v1", "package");
    put("worm/entity/object/v2.partial/partial-2", "half a package");
    put(LOCK, lock(2040, true));
    put(ENTRY, "ids");
    put(ENTRY + ".lock", "2040-01-01T00:00:00Z");
    put("store-kind", "directory");
    put("demo-clock", "PT1H");
    put("demo-clocks/entity", "PT2H");
    put("logs/server-0.log", "log");
    BackupCommand.write(data, backup);
  }

  @Test
  void newDirectoryGetsAllButLogsAndUnfinishedWrites() throws IOException {
    Restore.run(backup, fresh, null, true);

    Map<String, String> expected = filesOf(data);
    expected.keySet().removeIf(name -> name.matches("logs/.*|.*partial.*|.*\\.pid"));
    expected.put("restored", "sin_ledger\n");
    assertThat(filesOf(fresh)).isEqualTo(expected);
    assertThat(fresh.resolve("db/pg_twophase")).isEmptyDirectory();
    assertThat(modeOf(backup)).isEqualTo("rw-------");
    assertThat(modeOf(fresh.resolve("keys/db-postgres.password"))).isEqualTo("rw-------");
    assertThat(modeOf(fresh.resolve("db"))).isEqualTo("rwx------");
  }

  @Test
  void nothingWrittenSinceTheBackupIsLost() throws IOException {
    put("db/base/rows", "new rows");
    put("db/base/table", "new table");
    put("content/entity/bb/later", "filed since");
    put("content/entity/aa/oficio", "damaged");
    put("keys/signing/0001-ca.crl", "new list");
    put(LATER_ENTRY, "more ids");
    put("demo-clock", "PT90H");
    put("demo-clocks/entity", "PT95H");

    Path attic = Restore.run(backup, data, null, false).replaced().orElseThrow();

    assertThat(filesOf(data))
        .containsEntry("db/base/rows", "old rows")
        .doesNotContainKeys("db/base/table", "restore-unfinished")
        .containsEntry("content/entity/bb/later", "filed since")
        .containsEntry("content/entity/aa/oficio", "señor")
        .containsEntry("keys/signing/0001-ca.crl", "new list")
        .containsEntry(LATER_ENTRY, "more ids")
        .containsEntry("demo-clock", "PT90H")
        .containsEntry("demo-clocks/entity", "PT95H")
        .containsEntry("restored", "respaldo_restaurado\n");
    assertThat(filesOf(attic))
        .containsEntry("db/base/rows", "new rows")
        .containsEntry("content/entity/aa/oficio", "damaged");
  }

  @ParameterizedTest
  @CsvSource({"2050, 2050", "2030, 2040"})
  void lockEndsAtTheLaterTimeAndKeepsEitherHold(int present, int merged) throws IOException {
    put(LOCK, lock(present, false));
    put(ENTRY + ".lock", present + "-01-01T00:00:00Z");

    Restore.run(backup, data, null, false);

    assertThat(filesOf(data))
        .containsEntry(LOCK, lock(merged, true))
        .containsEntry(ENTRY + ".lock", merged + "-01-01T00:00:00Z");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "worm", "worm/ledger"})
  void ledgerIsTakenFromWhereItSurvives(String place) throws IOException {
    put(LATER_ENTRY, "more ids");
    put("worm/ledger/other/entity/first", "another installation's");

    Restore.run(backup, fresh, data.resolve(place), false);

    assertThat(filesOf(fresh))
        .containsEntry(LATER_ENTRY, "more ids")
        .containsEntry("restored", "ledger_copiado\n")
        .doesNotContainKey("worm/ledger/other/entity/first");
  }

  @Test
  void ledgerCarriedByHandIntoANewDirectoryIsACopyToo() throws IOException {
    Files.delete(data.resolve("keys/db-postgres.password"));

    Restore.run(backup, data, null, false);

    assertThat(filesOf(data)).containsEntry("restored", "ledger_copiado\n");
  }

  @Test
  void ledgerThatIsMissingOrOlderThanTheBackupIsRefused() throws IOException {
    assertRefused(() -> Restore.run(backup, fresh, null, false), "--sin-ledger");
    assertRefused(() -> Restore.run(backup, fresh, data, true), "no ambas");
    Files.delete(data.resolve(ENTRY));
    assertRefused(() -> Restore.run(backup, data, null, false), "--sin-ledger");
    assertRefused(() -> Restore.run(backup, fresh, data, false), "anterior al respaldo");
  }

  @Test
  void secondRestoreOrABackupDoesNotHideThatTheLedgerWasLost() throws IOException {
    Restore.run(backup, fresh, null, true);
    Restore.run(backup, fresh, null, false);
    Path second = scratch.resolve("otra.zip");
    BackupCommand.write(fresh, second);
    Restore.run(second, data, null, false);

    assertThat(Files.readAllLines(data.resolve("restored"))).contains("sin_ledger");
  }

  @Test
  void archiveCutShortIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(backup);
    for (int length : new int[] {0, 10, whole.length / 2, whole.length - 1}) {
      Files.write(backup, Arrays.copyOf(whole, length));
      assertRefused(() -> Restore.run(backup, data, null, false), "dañado o incompleto");
    }
  }

  @Test
  void flippedBitIsRefusedOrTouchesNoData() throws IOException {
    byte[] whole = Files.readAllBytes(backup);
    Map<String, String> sound = contentsOf(backup);
    int refused = 0;
    for (int at = 0; at < whole.length; at += 3) {
      byte[] damaged = whole.clone();
      damaged[at] ^= (byte) (1 << (at % 8));
      Path copy = Files.write(scratch.resolve("damaged.zip"), damaged);
      try {
        assertThat(contentsOf(copy)).isEqualTo(sound);
      } catch (Refusal expected) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(100);
  }

  @ParameterizedTest
  @CsvSource({
    "../fuera, ruta ajena",
    "content/../../fuera, ruta ajena",
    "content/.., ruta ajena",
    "legajo.lock, ruta ajena",
    "content/added, dañado",
    "content/entity/aa/oficio, dañado"
  })
  void archiveWithAForeignOrChangedEntryIsRefused(String name, String cause) throws IOException {
    putInBackup(name, "other");

    assertRefused(() -> Restore.run(backup, data, null, false), cause);
  }

  @Test
  void archiveOfALaterFormatIsRefusedAsSuch() throws IOException {
    putInBackup("new-part/file", "other");
    putInBackup(BackupArchive.MANIFEST, "legajo-respaldo 2\nsha512: 00\n");

    assertRefused(
        () -> Restore.run(backup, data, null, false), "es de una versión posterior de Legajo");
  }

  @Test
  void anotherInstallationIsNotOverwritten() throws IOException {
    put("keys/db-postgres.password", "another");

    assertRefused(() -> Restore.run(backup, data, null, true), "otra instalación");
  }

  @Test
  void backupRefusesWhatWouldLoseOrMisleadAnyone() throws IOException {
    Path next = scratch.resolve("otra.zip");
    assertRefused(() -> BackupCommand.write(data, backup), "ya existe");
    assertRefused(() -> BackupCommand.write(fresh, next), "no contiene una instalación");
    assertRefused(() -> BackupCommand.write(data, data.resolve("content/copia.zip")), "dentro de");
    put("restore-unfinished", "");
    assertRefused(() -> BackupCommand.write(data, next), "quedó a medias");
    put("outside-database", "");
    assertRefused(() -> BackupCommand.write(data, next), "base de datos externa");
  }

  private void assertRefused(ThrowingCallable command, String cause) throws IOException {
    Map<String, String> before = filesOf(scratch);
    assertThatThrownBy(command).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    assertThat(filesOf(scratch)).isEqualTo(before);
    assertThat(fresh).doesNotExist();
  }

  private void putInBackup(String name, String text) throws IOException {
    var entries = new LinkedHashMap<String, byte[]>();
    try (var zip = new ZipFile(backup.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    entries.put(name, text.getBytes(UTF_8));
    try (var zip = new ZipOutputStream(Files.newOutputStream(backup))) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
  }

  private void put(String name, String text) throws IOException {
    Files.createDirectories(data.resolve(name).resolveSibling(""));
    Files.writeString(data.resolve(name), text);
  }

  private static String lock(int year, boolean held) {
    return "{\"id\":\"v1\",\"locked_until\":\""
        + year
        + "-01-01T00:00:00Z\",\"legal_hold\":"
        + held
        + "}";
  }

  private static String modeOf(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private static Map<String, String> contentsOf(Path file) throws IOException {
    var contents = new TreeMap<String, String>();
    try (var archive = BackupArchive.open(file)) {
      for (String name : archive.names()) {
        contents.put(name, archive.text(name));
      }
    }
    return contents;
  }

  private static Map<String, String> filesOf(Path root) throws IOException {
    var files = new TreeMap<String, String>();
    try (Stream<Path> tree = Files.walk(root)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString(), new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return files;
  }
}
