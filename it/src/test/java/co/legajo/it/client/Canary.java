package co.legajo.it.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import co.legajo.it.support.Database;
import co.legajo.it.support.Server;
import co.legajo.s3.BucketView;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** A word that exists nowhere until a test writes it, and a search for it in all that is kept. */
public record Canary(String word) {
  private static final List<String> DIRECTORIES =
      List.of("content", "copies", "worm", "keys", "tmp", "logs", "legajo-run/tmp");

  private static final String UNDEFINED_TABLE = "42P01";

  /** It ends in a digit so that no stemmer shortens it. */
  public static Canary fresh() {
    return new Canary("canario" + UUID.randomUUID().toString().substring(24) + "0");
  }

  /** Each place that holds it: {@code schema.table.column}, or a path in the data directory. */
  public Set<String> places(Server server) throws IOException, SQLException {
    var places = new TreeSet<String>();
    searchTables(
        server,
        "pg_relation_size(oid) > 0 AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')",
        places);
    for (Path data : server.directories()) {
      for (String directory : DIRECTORIES) {
        String top = directory.replaceFirst("/.*", "");
        // A node that has stopped leaves no legajo-run, and one on S3 has no copies.
        if (!Set.of("legajo-run", "copies").contains(top) || Files.exists(data.resolve(top))) {
          searchFiles(data, directory, places);
        }
      }
    }
    for (var bucket : server.buckets().entrySet()) {
      searchBucket(bucket.getKey(), bucket.getValue(), "", places);
    }
    return places;
  }

  /** The columns of one entity's tables that hold it. */
  public Set<String> columnsOf(Tenant tenant, Server server) throws IOException, SQLException {
    var places = new TreeSet<String>();
    searchTables(server, "relnamespace = '" + tenant.schema() + "'::regnamespace", places);
    return places;
  }

  /** Its places within one entity's tables and directories, which is much quicker. */
  public Set<String> placesOf(Tenant tenant, Server server) throws IOException, SQLException {
    Set<String> places = columnsOf(tenant, server);
    for (String store : List.of("content", "worm")) {
      if (server.buckets().isEmpty()) {
        searchFiles(server.data(), store + "/" + tenant.id(), places);
      } else {
        searchBucket(store, server.buckets().get(store), tenant.id(), places);
      }
    }
    String copies = "copies/files/" + tenant.id();
    if (!server.buckets().isEmpty()) {
      searchBucket("content", server.buckets().get("content"), copies, places);
    } else if (Files.exists(server.data().resolve(copies))) {
      searchFiles(server.data(), copies, places);
    }
    return places;
  }

  /** Looks inside archives and PDFs too, in any case and in UTF-16. */
  public boolean isIn(byte[] bytes) throws IOException {
    String raw = new String(bytes, ISO_8859_1);
    if (isIn(raw.replace("\0", ""))) {
      return true;
    }
    if (raw.startsWith("%PDF")) {
      return isInPdf(bytes);
    }
    if (raw.startsWith("\u001f\u008b\b")) {
      return isIn(new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes());
    }
    return raw.startsWith("PK\3\4") && isInZip(bytes);
  }

  @Override
  public String toString() {
    return word;
  }

  private boolean isIn(String text) {
    return text.toLowerCase(Locale.ROOT).contains(word);
  }

  private boolean isInPdf(byte[] bytes) {
    try {
      return isIn(Pdf.textOf(bytes).replaceAll("\\s", ""));
    } catch (IOException encryptedOrDamagedByATest) {
      // The shared server keeps such files, if the tests that file them happen to run first.
      return false;
    }
  }

  private boolean isInZip(byte[] bytes) throws IOException {
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      while (zip.getNextEntry() != null) {
        if (isIn(zip.readAllBytes())) {
          return true;
        }
      }
      return false;
    } catch (ZipException | EOFException notReadableAsAStream) {
      return isInListedEntries(bytes);
    }
  }

  /** The product's workbooks give the sizes of their entries only in the zip's directory. */
  private boolean isInListedEntries(byte[] bytes) {
    try (var zip = ZipFile.builder().setByteArray(bytes).get()) {
      for (var entry : Collections.list(zip.getEntries())) {
        if (isIn(zip.getInputStream(entry).readAllBytes())) {
          return true;
        }
      }
      return false;
    } catch (IOException damagedByATest) {
      // Packages are not compressed, so their raw bytes have been searched already.
      return false;
    }
  }

  private void searchTables(Server server, String condition, Set<String> places)
      throws IOException, SQLException {
    String listing = "SELECT oid::regclass FROM pg_class WHERE relkind IN ('r', 'm') AND %s";
    try (var database = Database.asSuperuser(server)) {
      var searched = new HashSet<String>();
      var waiting = new ArrayDeque<>(database.texts(listing, condition));
      while (!waiting.isEmpty()) {
        String table = waiting.remove();
        try {
          searchTable(database, table, places);
          searched.add(table);
        } catch (SQLException e) {
          if (!UNDEFINED_TABLE.equals(e.getSQLState())) {
            throw e;
          }
          // A test beside this one has dropped or renamed it. A new listing has any new name.
          waiting = new ArrayDeque<>(database.texts(listing, condition));
          waiting.removeAll(searched);
        }
      }
    }
  }

  private void searchTable(Database database, String table, Set<String> places)
      throws IOException, SQLException {
    try (Statement statement = database.connection().createStatement();
        ResultSet rows = statement.executeQuery("SELECT * FROM " + table)) {
      while (rows.next()) {
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          byte[] value = rows.getBytes(column);
          if (value != null && isIn(value)) {
            places.add(table + "." + rows.getMetaData().getColumnName(column));
          }
        }
      }
    }
  }

  /** The parts of an unfinished upload cannot be read, so any of them may hold the word. */
  private void searchBucket(String role, BucketView bucket, String prefix, Set<String> places)
      throws IOException {
    for (var version : bucket.versions(prefix)) {
      if (isIn(version.key()) || isIn(bucket.read(version))) {
        places.add(role + "/" + version.key());
      }
    }
    bucket.unfinished(prefix).forEach(key -> places.add(role + "/" + key));
  }

  private void searchFiles(Path data, String directory, Set<String> places) throws IOException {
    search(data, data.resolve(directory), places);
  }

  private void search(Path data, Path path, Set<String> places) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      List<Path> children;
      try (Stream<Path> listed = Files.list(path)) {
        children = listed.toList();
      }
      for (Path child : children) {
        try {
          search(data, child, places);
        } catch (NoSuchFileException gone) {
          // Background work has removed its temporary file since the listing.
        }
      }
    } else if (Files.notExists(path)) {
      throw new NoSuchFileException(path.toString());
    } else if (Files.isRegularFile(path)
        && (isIn(path.toString()) || isIn(Files.readAllBytes(path)))) {
      places.add(data.relativize(path).toString());
    }
  }
}
