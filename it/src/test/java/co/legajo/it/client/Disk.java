package co.legajo.it.client;

import static co.legajo.it.support.Patience.await;

import co.legajo.it.support.Database;
import co.legajo.it.support.Server;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Finds an entity's stored files, to damage them. */
public record Disk(Server server, Tenant tenant) {
  public enum Harm {
    FLIP("alterada"),
    TRUNCATE("truncada"),
    REMOVE("ausente");

    public final String reported;

    Harm(String reported) {
      this.reported = reported;
    }

    public void to(Path file) throws IOException {
      if (this == REMOVE) {
        Files.delete(file);
        return;
      }
      try (var bytes = new RandomAccessFile(file.toFile(), "rw")) {
        long place = bytes.length() * 3 / 4;
        if (this == TRUNCATE) {
          bytes.setLength(place);
        } else {
          bytes.seek(place);
          int old = bytes.read();
          bytes.seek(place);
          bytes.write(old ^ 1);
        }
      }
    }
  }

  public Path anexo(Json radicado) {
    return file(radicado.text("anexos/0/id"));
  }

  public Path secondCopy(String id) {
    return server
        .data()
        .resolve(Path.of("copies", "files", tenant.id(), id.substring(id.length() - 2), id));
  }

  /** Once it has been made, so that nothing is left from which to repair the anexo. */
  public void loseSecondCopy(Json radicado) throws IOException {
    new Events(server, tenant).awaitDelivered();
    Files.delete(secondCopy(radicado.text("anexos/0/id")));
  }

  /** Sets a file aside, as the sweep would leave it, and gives its id. */
  public String plantOrphan() {
    String id = UUID.randomUUID().toString();
    try {
      Files.createDirectories(aside(id).getParent());
      Files.writeString(aside(id), "a");
      query(
          "INSERT INTO %s.orphans (id, tipo, formato, tamano, sha256, found_at, files, hashes) VALUES ('"
              + id
              + "', 'archivo', 'text/plain', 1, encode(sha256('a'), 'hex'), now(), '{}', '{}') RETURNING id");
    } catch (IOException | SQLException e) {
      throw new IllegalStateException(e);
    }
    return id;
  }

  public Path aside(String id) {
    return server.data().resolve(Path.of("content", tenant.id(), "aside", id));
  }

  public Path file(String id) {
    return server
        .data()
        .resolve(Path.of("content", tenant.id(), id.substring(id.length() - 2), id));
  }

  /** Of all that the entity has in the content store, also what is half written. */
  public List<String> fileNames() {
    File directory = server.data().resolve(Path.of("content", tenant.id())).toFile();
    return directory.exists()
        ? FileUtils.listFiles(directory, null, true).stream().map(File::getName).toList()
        : List.of();
  }

  /** The current version of an owner's first object of a kind, once it is stored. */
  public Path object(Json owner, String kind) {
    String sql =
        "SELECT id || '/' || version_id FROM %s.worm_objects WHERE owner_id = '"
            + owner.id()
            + "' AND tipo = '"
            + kind
            + "' AND version_id IS NOT NULL ORDER BY id";
    String path = await().until(() -> query(sql), found -> !found.isEmpty()).get(0);
    return server.data().resolve(Path.of("worm", tenant.id(), path));
  }

  public static Json lockOf(Path version) throws IOException {
    return new Json(new ObjectMapper().readTree(Path.of(version + ".lock").toFile()));
  }

  /** Real time cannot be moved, so an expediente's seals are made to look about to expire. */
  public void ageSeals(Json expediente) throws IOException, SQLException {
    try (var database = Database.asSuperuser(server)) {
      database.run(
          """
          SET session_replication_role = replica;
          UPDATE %1$s.sealed_indices SET provable_until = now() + interval '30 days'
          WHERE index_id IN (SELECT id FROM %1$s.expediente_indices WHERE expediente_id = '%2$s')
          """,
          tenant.schema(), expediente.id());
    }
  }

  /** {@code %s} is the entity's schema. */
  public List<String> query(String sql) throws IOException, SQLException {
    try (var database = Database.asSuperuser(server)) {
      return database.texts(sql, tenant.schema());
    }
  }
}
