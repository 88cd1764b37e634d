package co.legajo.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.evidence.Digests;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A zip of a data directory, with a manifest that holds a hash of every name and every byte. */
record BackupArchive(Path file, ZipFile zip) implements AutoCloseable {
  static final String MANIFEST = "legajo-respaldo.txt";

  /** All that an installation needs. The rest of its directory is logs and scratch. */
  static final List<String> PARTS =
      List.of(
          "keys",
          "worm",
          "content",
          "db",
          "store-kind",
          "demo-clock",
          "demo-clocks",
          "demo-filling",
          Restore.NOTE);

  private static final int FORMAT = 1;
  private static final Pattern HEADING = Pattern.compile("legajo-respaldo ([0-9]{1,9})\n");
  private static final int LONGEST_MANIFEST = 256;

  static void write(Path root, OutputStream out) throws IOException {
    var zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16));
    zip.setLevel(Deflater.BEST_SPEED);
    String hash = "";
    for (String part : PARTS) {
      if (Files.notExists(root.resolve(part))) {
        continue;
      }
      try (Stream<Path> tree = Files.walk(root.resolve(part), FileVisitOption.FOLLOW_LINKS)) {
        for (Iterator<Path> paths = tree.iterator(); paths.hasNext(); ) {
          Path path = paths.next();
          String name = root.relativize(path).toString();
          if (!isTransient(name)) {
            hash = add(zip, name, path, hash);
          }
        }
      }
    }
    zip.putNextEntry(new ZipEntry(MANIFEST));
    zip.write(manifest(hash).getBytes(UTF_8));
    zip.finish();
    zip.flush();
  }

  /** Reads all of it first, so that a damaged archive is refused before anything is changed. */
  static BackupArchive open(Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new Refusal("no se puede leer el respaldo " + file + ".");
    }
    try {
      var archive = new BackupArchive(file, new ZipFile(file.toFile()));
      try {
        archive.verify();
        return archive;
      } catch (IOException | RuntimeException e) {
        archive.close();
        throw e;
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw new Refusal(damaged(file), e);
    }
  }

  /** Paths in the data directory, each after its parent. A directory's ends in a slash. */
  List<String> names() {
    return zip.stream().map(ZipEntry::getName).filter(name -> !name.equals(MANIFEST)).toList();
  }

  boolean has(String name) {
    return zip.getEntry(name) != null;
  }

  InputStream read(String name) throws IOException {
    return zip.getInputStream(zip.getEntry(name));
  }

  /** Empty if there is no such file. */
  String text(String name) throws IOException {
    if (!has(name)) {
      return "";
    }
    try (InputStream bytes = read(name)) {
      return new String(bytes.readAllBytes(), UTF_8).strip();
    }
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  /** A half-written file is left out: nothing refers to it, so no disposal would ever delete it. */
  static boolean isTransient(String name) {
    return name.equals("db/postmaster.pid")
        || name.matches("(content|worm)/.*[/.]partial(/.*|-[^/]*)?");
  }

  private void verify() throws IOException {
    List<String> names = names();
    if (!has(MANIFEST)) {
      throw new Refusal(damaged(file));
    }
    String manifest;
    try (InputStream bytes = read(MANIFEST)) {
      manifest = new String(bytes.readNBytes(LONGEST_MANIFEST), UTF_8);
    }
    // Before the rest, since a later format may have other parts and another hash.
    Matcher heading = HEADING.matcher(manifest);
    if (heading.lookingAt() && Integer.parseInt(heading.group(1)) > FORMAT) {
      throw new Refusal(file + " es de una versión posterior de Legajo; no se cambió nada.");
    }
    if (!names.stream().allMatch(BackupArchive::staysInside)) {
      throw new Refusal(file + " tiene una ruta ajena al directorio de datos; no se cambió nada.");
    }
    String hash = "";
    for (String name : names) {
      try (InputStream bytes = read(name)) {
        hash = chain(hash, name, Digests.hex(bytes));
      }
    }
    if (!manifest.equals(manifest(hash)) || !has("db/PG_VERSION")) {
      throw new Refusal(damaged(file));
    }
  }

  private static boolean staysInside(String name) {
    return PARTS.contains(name.replaceFirst("(?s)/.*", ""))
        && !name.matches("(?s).*(/\\.\\.?(/.*)?|//.*|\\p{Cntrl}.*)");
  }

  private static String add(ZipOutputStream zip, String name, Path path, String hash)
      throws IOException {
    if (!staysInside(name)) {
      throw new Refusal("el nombre de " + path + " no cabe en un respaldo; quite ese archivo.");
    }
    boolean directory = Files.isDirectory(path);
    var entry = new ZipEntry(directory ? name + "/" : name);
    zip.putNextEntry(entry);
    try (InputStream bytes =
        directory ? InputStream.nullInputStream() : Files.newInputStream(path)) {
      return chain(hash, entry.getName(), Digests.hex(bytes, zip));
    }
  }

  private static String chain(String before, String name, String sha256) {
    return Digests.hex((before + sha256 + name).getBytes(UTF_8));
  }

  private static String manifest(String hash) {
    return "legajo-respaldo " + FORMAT + "\nsha256: " + hash + "\n";
  }

  private static String damaged(Path file) {
    return file + " no es un respaldo de Legajo, o está dañado o incompleto; no se cambió nada.";
  }
}
