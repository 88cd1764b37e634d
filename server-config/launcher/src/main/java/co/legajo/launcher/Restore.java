package co.legajo.launcher;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a backup into a data directory. It deletes nothing, and checks everything first. */
record Restore(BackupArchive archive, DataDirectory directory, DirectoryMerge merge) {
  /** Tells the next start that it follows a restore, and of what kind: one cause a line. */
  static final String NOTE = "restored";

  static final String WITH_LEDGER = "respaldo_restaurado";
  static final String WITH_COPIED_LEDGER = "ledger_copiado";
  static final String WITHOUT_LEDGER = "sin_ledger";

  private static final String LEDGER = "worm/ledger/";
  private static final String IDENTITY = "keys/db-postgres.password";
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** {@code replaced} is the folder to which the earlier database and files were moved, if any. */
  record Outcome(String cause, Optional<Path> replaced) {}

  /** {@code ledger} is a copy of the ledger, for when the data directory has lost its own. */
  static Outcome run(Path file, Path data, @Nullable Path ledger, boolean mayLackLedger)
      throws IOException {
    if (ledger != null && mayLackLedger) {
      throw new Refusal("use --ledger o --sin-ledger, no ambas.");
    }
    try (var archive = BackupArchive.open(file)) {
      // With S3 the ledger is in the bucket, and the start checks it.
      boolean inBucket = archive.text("store-kind").equals("s3");
      if (inBucket && ledger != null) {
        throw new Refusal("esta instalación guarda el ledger en S3; quite --ledger.");
      }
      Optional<Path> given =
          ledger == null ? Optional.empty() : Optional.of(findLedger(archive, ledger));
      boolean withLedger =
          inBucket ? !mayLackLedger : given.isPresent() || hasLedger(archive, data.resolve(LEDGER));
      if (!withLedger && !mayLackLedger) {
        throw new Refusal(
            "en "
                + data
                + " no está el ledger de esta instalación, y sin él volvería lo eliminado después del respaldo;"
                + " indique --ledger RUTA o, si se perdió, --sin-ledger.");
      }
      try (var directory = DataDirectory.lock(data)) {
        directory.requireStoppedAndEmbedded();
        Path replaced =
            directory.root().resolve(DataDirectory.REPLACED + STAMP.format(Instant.now()));
        var restore =
            new Restore(archive, directory, new DirectoryMerge(directory.root(), replaced));
        restore.requireSameInstallation();
        // If the installation never ran in this directory, the ledger in it is a copy too.
        boolean copied =
            given.isPresent() || (!inBucket && Files.notExists(data.resolve(IDENTITY)));
        String kept = copied ? WITH_COPIED_LEDGER : WITH_LEDGER;
        String cause = withLedger ? kept : WITHOUT_LEDGER;
        restore.apply(given, cause);
        return new Outcome(cause, restore.merge.replaced());
      }
    }
  }

  private static Path findLedger(BackupArchive archive, Path given) {
    return Stream.of(LEDGER, "ledger", "")
        .map(given::resolve)
        .filter(place -> hasLedger(archive, place))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "en "
                        + given
                        + " no está el ledger de esta instalación, o es anterior al respaldo."));
  }

  /** A ledger that lacks an entry of the backup is another installation's, or an older copy. */
  private static boolean hasLedger(BackupArchive archive, Path place) {
    return Files.isDirectory(place)
        && archive.names().stream()
            .filter(name -> name.startsWith(LEDGER))
            .allMatch(name -> Files.exists(place.resolve(name.substring(LEDGER.length()))));
  }

  private void requireSameInstallation() throws IOException {
    Path identity = directory.root().resolve(IDENTITY);
    if (Files.exists(identity)
        && !Files.readString(identity).strip().equals(archive.text(IDENTITY))) {
      throw new Refusal(directory.root() + " es de otra instalación; use otro --data.");
    }
  }

  /** Until its last step the directory refuses to start, and the restore can be repeated. */
  private void apply(Optional<Path> ledger, String cause) throws IOException {
    PrivateFiles.write(directory.unfinishedRestoreMark(), "");

    addToNote(cause);
    if (ledger.isPresent()) {
      mergeLedger(ledger.get());
    }
    merge.displace("db");
    for (String name : archive.names()) {
      if (name.equals(NOTE)) {
        addToNote(archive.text(name));
      } else if (name.endsWith("/")) {
        merge.directory(name);
      } else {
        merge.file(name, () -> archive.read(name));
      }
    }
    Files.delete(directory.unfinishedRestoreMark());
  }

  /** Keeps the causes of earlier restores, if Legajo has not started since. */
  private void addToNote(String causes) throws IOException {
    Path file = directory.root().resolve(NOTE);
    String earlier = Files.exists(file) ? Files.readString(file).strip() + "\n" : "";
    PrivateFiles.write(file, earlier + causes + "\n");
  }

  private void mergeLedger(Path source) throws IOException {
    List<Path> files;
    try (Stream<Path> tree = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      files = tree.filter(Files::isRegularFile).toList();
    }
    for (Path file : files) {
      String name = LEDGER + source.relativize(file);
      if (!BackupArchive.isTransient(name)
          && archive.has(LEDGER + source.relativize(file).getName(0) + "/")) {
        merge.file(name, () -> Files.newInputStream(file));
      }
    }
  }
}
