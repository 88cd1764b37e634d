package co.legajo.mail.store;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity's mailboxes, and the messages that have been filed from them. */
@ApplicationScoped
public class MailboxStore {
  private static final String VIEW =
      """
      SELECT m.id, host AS servidor, port AS puerto, security AS seguridad, username AS usuario, folder AS carpeta,
        d.codigo AS dependencia, tipo_peticion, delete_filed AS borrar, since AS desde, read_at AS leido_at, failure AS fallo
      FROM mailboxes m LEFT JOIN dependencias d ON d.id = m.dependencia_id WHERE {filters} ORDER BY m.id
      """;

  @Inject Sql sql;

  /** The anexo that holds a message as it arrived. */
  public record Original(RadicadoId radicado, FileId file) {}

  /** The last message that was tried, and those to try again, longest waiting first. */
  public record Progress(long lastUid, List<Long> pending) {}

  /** If the server, the user or the folder changes, reading starts again from the first message. */
  public void save(Buzon box, @Nullable DependenciaId office, byte[] sealedPassword) {
    sql.of(
            "DELETE FROM mailboxes WHERE id = :id AND (host, username, folder) <> (:servidor::text, :usuario::text, :carpeta::text)")
        .bindFields(box)
        .update();
    sql.of(
            """
            INSERT INTO mailboxes (id, host, port, security, username, sealed_password, folder, dependencia_id, tipo_peticion, delete_filed)
            VALUES (:id, :servidor, :puerto, :seguridad, :usuario, :password, :carpeta, :office, :tipoPeticion, :borrar)
            ON CONFLICT (id) DO UPDATE
            SET (port, security, sealed_password, dependencia_id, tipo_peticion, delete_filed) =
              (excluded.port, excluded.security, excluded.sealed_password, excluded.dependencia_id, excluded.tipo_peticion,
               excluded.delete_filed)
            """)
        .bindFields(box)
        .bind("password", sealedPassword)
        .bind("office", office)
        .update();
  }

  public List<Buzon> all() {
    return sql.of(VIEW).list(Buzon.class);
  }

  public Buzon get(MailboxId id) {
    return sql.of(VIEW)
        .filter("m.id = :id", "id", id)
        .first(Buzon.class)
        .orElseThrow(Problem::notFound);
  }

  public void delete(MailboxId id) {
    sql.of("DELETE FROM mailboxes WHERE id = :id").bind("id", id).update();
  }

  public byte[] sealedPassword(MailboxId id) {
    return sql.of("SELECT sealed_password FROM mailboxes WHERE id = :id")
        .bind("id", id)
        .one(row -> row.bytes("sealed_password"));
  }

  /** Starts from nothing if the server has renumbered the folder. */
  public Progress progress(MailboxId id, long uidValidity) {
    return sql.of(
            "SELECT last_uid, pending_uids FROM mailboxes WHERE id = :id AND uid_validity = :validity")
        .bind("id", id)
        .bind("validity", uidValidity)
        .first(row -> new Progress(row.number("last_uid"), row.array("pending_uids", Long.class)))
        .orElse(new Progress(0, List.of()));
  }

  public void advance(MailboxId id, long uidValidity, long uid, boolean pending) {
    sql.of(
            """
            UPDATE mailboxes
            SET uid_validity = :validity,
              last_uid = greatest(CASE WHEN uid_validity = :validity THEN last_uid END, :uid),
              pending_uids = array_remove(CASE WHEN uid_validity = :validity THEN pending_uids END, :uid)
                || :pending::bigint[]
            WHERE id = :id
            """)
        .bind("id", id)
        .bind("validity", uidValidity)
        .bind("uid", uid)
        .bindAll("pending", pending ? List.of(uid) : List.of())
        .update();
  }

  public void noteReading(MailboxId id, @Nullable String failure) {
    sql.of(
            "UPDATE mailboxes SET read_at = CASE WHEN :failure::text IS NULL THEN now() ELSE read_at END, failure = :failure WHERE id = :id")
        .bind("id", id)
        .bind("failure", failure)
        .update();
  }

  public boolean known(String digest) {
    return sql.of("SELECT FROM mail_messages WHERE digest = :digest").bind("digest", digest).any();
  }

  /**
   * True if the message is new. A rival waits for this transaction, and gets false if it commits.
   */
  public boolean claim(String digest) {
    return sql.of("INSERT INTO mail_messages VALUES (:digest) ON CONFLICT DO NOTHING")
            .bind("digest", digest)
            .update()
        == 1;
  }

  public void noteFiling(RadicadoId radicado, String digest) {
    sql.of("INSERT INTO mail_filings VALUES (:id, :digest) ON CONFLICT DO NOTHING")
        .bind("id", radicado)
        .bind("digest", digest)
        .update();
  }

  /** The originals of those of the radicados that came by mail and have no stored digest. */
  public List<Original> unnoted(List<RadicadoId> radicados) {
    return sql.of(
            """
            SELECT DISTINCT ON (r.id) r.id AS radicado_id, a.id AS file_id FROM radicados r
            JOIN anexos a ON a.radicado_id = r.id
            WHERE r.id = ANY (:ids::uuid[]) AND r.recibido_el IS NOT NULL AND a.nombre = 'mensaje.eml'
              AND NOT EXISTS (SELECT FROM mail_filings WHERE radicado_id = r.id)
            ORDER BY r.id, a.orden
            """)
        .bindAll("ids", radicados)
        .list(Original.class);
  }

  public List<String> digestsOf(List<RadicadoId> radicados) {
    return sql.of(
            "SELECT digest FROM mail_filings WHERE radicado_id = ANY (:ids::uuid[]) ORDER BY digest")
        .bindAll("ids", radicados)
        .list(row -> row.text("digest"));
  }

  /** Keeps anexos closed when their radicado is published. */
  public void withhold(List<FileId> anexos) {
    sql.of("UPDATE anexos SET withheld = true WHERE id = ANY (:ids::uuid[])")
        .bindAll("ids", anexos)
        .update();
  }
}
