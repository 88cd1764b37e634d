package co.legajo.mail.store;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Sql;
import co.legajo.notification.store.NotificationId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;

/** Finds the radicados that a message quotes, including destroyed ones. */
@ApplicationScoped
public class QuoteStore {
  @Inject Sql sql;

  /** {@code text} ends with what may be a radicado's number. */
  public record TypedNumber(int anio, int consecutivo, String text) {}

  /** The audit log remembers a mail after its notification is purged. */
  public List<RadicadoId> byMail(Collection<NotificationId> mails) {
    return sql.of(
            """
            SELECT r.id
            FROM audit_log a
            JOIN radicados r ON r.id = (a.payload ->> 'radicado_id')::uuid
            WHERE a.objeto = ANY (:ids::uuid[]) AND a.accion = :created
            ORDER BY array_position(:ids::uuid[], a.objeto)
            """)
        .bindAll("ids", mails)
        .bind("created", AuditAction.NOTIFICATION_CREATED)
        .ids("id", RadicadoId::new);
  }

  public List<RadicadoId> byTrackingDigest(Collection<String> digests) {
    return sql.of(
            "SELECT radicado_id AS id FROM citizen_filings WHERE tracking_digest = ANY (:digests::text[])")
        .bindAll("digests", digests)
        .ids("id", RadicadoId::new);
  }

  /** Only a salida's files count: any letter may bring the same logo or form. */
  public List<RadicadoId> byMarks(
      Collection<TypedNumber> numbers, Collection<String> codes, Collection<String> hashes) {
    return sql.of(
            """
            SELECT r.id
            FROM jsonb_to_recordset(:numbers::jsonb) AS typed (anio integer, consecutivo integer, text text)
            JOIN radicados r ON r.tipo IN ('entrada', 'salida', 'interno') AND r.anio = typed.anio AND r.consecutivo = typed.consecutivo
            WHERE lower(right(typed.text, length(r.numero))) = lower(r.numero)
            UNION
            SELECT id FROM radicados WHERE codigo_verificacion = ANY (:codes::text[])
            UNION
            SELECT r.id
            FROM anexos a
            JOIN radicados r ON r.id = a.radicado_id
            WHERE a.sha256 = ANY (:hashes::text[]) AND r.tipo = 'salida'
            ORDER BY 1
            """)
        .bind("numbers", Json.write(numbers))
        .bindAll("codes", codes)
        .bindAll("hashes", hashes)
        .ids("id", RadicadoId::new);
  }

  /** Those that came from an address, or went to it. */
  public List<RadicadoId> byAddress(String address) {
    return sql.of(
            """
            SELECT id FROM radicado_contents
            WHERE (remitente ->> 'email' IS NOT NULL AND lower(remitente ->> 'email') = :address)
              OR (destinatario ->> 'email' IS NOT NULL AND lower(destinatario ->> 'email') = :address)
            """)
        .bind("address", address)
        .ids("id", RadicadoId::new);
  }

  /** These radicados, their principals and their answers, since one mail can quote all three. */
  public List<RadicadoId> withRelatives(Collection<RadicadoId> ids) {
    return sql.of(
            """
            SELECT unnest(:ids::uuid[]) AS id
            UNION
            SELECT radicado_id FROM companions WHERE companion_id = ANY (:ids::uuid[])
            UNION
            SELECT salida_id FROM tramites WHERE radicado_id = ANY (:ids::uuid[]) AND salida_id IS NOT NULL
            """)
        .bindAll("ids", ids)
        .ids("id", RadicadoId::new);
  }

  /** In the order given. */
  public List<RadicadoId> notDestroyed(Collection<RadicadoId> ids) {
    return sql.of(
            "SELECT id FROM radicados WHERE id = ANY (:ids::uuid[]) AND estado <> 'eliminado' ORDER BY array_position(:ids::uuid[], id)")
        .bindAll("ids", ids)
        .ids("id", RadicadoId::new);
  }

  /** Whether one of {@code quoted} is under a reader list that none of {@code joined} is under. */
  public boolean anyListBeyond(Collection<RadicadoId> quoted, Collection<RadicadoId> joined) {
    return sql.of(
            """
            SELECT list_id FROM listed_records WHERE record_id = ANY (:quoted::uuid[])
            EXCEPT
            SELECT list_id FROM listed_records WHERE record_id = ANY (:joined::uuid[])
            """)
        .bindAll("quoted", quoted)
        .bindAll("joined", joined)
        .any();
  }
}
