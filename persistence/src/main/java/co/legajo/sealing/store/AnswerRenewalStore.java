package co.legajo.sealing.store;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.FileId;
import co.legajo.content.store.FileTable;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;

/** The renewals of signed answers. Each is a file of its own, so the anexo never changes. */
@ApplicationScoped
public class AnswerRenewalStore implements FileTable {
  @Inject Sql sql;

  @Override
  public String fileTable() {
    return "answer_renewals";
  }

  /** A signed answer at its last renewal; with none, {@code file} is the anexo itself. */
  public record SignedAnswer(FileId anexo, RadicadoId radicado, int renewal, StoredFile file) {}

  /** An anexo whose signature has been renewed, and until when it can now be proved. */
  public record RenewedSignature(FileId anexoId, String nombre, OffsetDateTime comprobableHasta) {}

  /** Includes those whose expiry is not known yet. The signed letter is a salida's first anexo. */
  public List<FileId> expiringBefore(Instant horizon) {
    return sql.of(
            """
            SELECT a.id
            FROM audit_log l
            JOIN anexos a ON a.radicado_id = (l.payload ->> 'salida_id')::uuid AND a.orden = 1
            WHERE l.accion = :signed AND NOT a.disposed AND coalesce(a.provable_until < :horizon, true)
            ORDER BY a.provable_until, a.id
            """)
        .bind("signed", AuditAction.ANSWER_SIGNED)
        .bind("horizon", horizon)
        .ids("id", FileId::new);
  }

  public Optional<SignedAnswer> latest(FileId anexo) {
    return sql.of(
            """
            SELECT a.radicado_id, a.nombre, a.formato, coalesce(r.id, a.id) AS id, coalesce(r.renewal, 0) AS renewal,
              coalesce(r.tamano, a.tamano) AS tamano, coalesce(r.sha256, a.sha256) AS sha256
            FROM anexos a
            LEFT JOIN answer_renewals r ON r.anexo_id = a.id AND NOT r.disposed
            WHERE a.id = :anexo
            ORDER BY r.renewal DESC
            LIMIT 1
            """)
        .bind("anexo", anexo)
        .first(
            row ->
                new SignedAnswer(
                    anexo,
                    new RadicadoId(row.uuid("radicado_id")),
                    row.integer("renewal"),
                    row.as(StoredFile.class)));
  }

  public void add(SignedAnswer earlier, StoredFile file) {
    sql.of(
            """
            INSERT INTO answer_renewals (id, anexo_id, radicado_id, renewal, tamano, sha256)
            SELECT :id, :anexo, :radicado, coalesce(max(renewal), 0) + 1, :tamano, :sha256
            FROM answer_renewals
            WHERE anexo_id = :anexo
            """)
        .bindFields(earlier)
        .bindFields(file)
        .update();
  }

  public void provableUntil(FileId anexo, Instant time) {
    sql.of("UPDATE anexos SET provable_until = :time WHERE id = :anexo")
        .bind("anexo", anexo)
        .bind("time", time)
        .update();
  }

  public Optional<Instant> provableUntil(FileId anexo) {
    return sql.of(
            "SELECT provable_until FROM anexos WHERE id = :anexo AND provable_until IS NOT NULL")
        .bind("anexo", anexo)
        .first(row -> row.instant("provable_until"));
  }

  public List<RenewedSignature> renewedIn(RadicadoId radicado) {
    return sql.of(
            """
            SELECT id AS anexo_id, nombre, provable_until AS comprobable_hasta FROM anexos
            WHERE id IN (SELECT anexo_id FROM answer_renewals WHERE radicado_id = :radicado AND NOT disposed)
            ORDER BY orden
            """)
        .bind("radicado", radicado)
        .list(RenewedSignature.class);
  }
}
