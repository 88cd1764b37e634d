package co.legajo.inventory.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Query;
import co.legajo.kernel.store.Row;
import co.legajo.kernel.store.Sql;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Transfers and their inventories. */
@ApplicationScoped
public class TransferStore {
  private static final String VIEW =
      """
      SELECT t.id, t.numero, t.tipo, t.estado, d.codigo AS dependencia, t.destino, preparer.username AS preparada_por,
        t.preparada_at, sender.username AS enviada_por, t.enviada_at, t.concluida_at
      FROM transfers t
      JOIN dependencias d ON d.id = t.dependencia_id
      JOIN accounts preparer ON preparer.id = t.preparada_por
      LEFT JOIN accounts sender ON sender.id = t.enviada_por
      WHERE (:everyOffice OR t.dependencia_id = ANY (:offices::uuid[])) AND {filters}
      ORDER BY t.id DESC
      LIMIT :limit
      """;

  @Inject Sql sql;
  @Inject AccountStore accounts;
  @Inject FuidStore inventory;

  public void add(Transfer transfer, AccountId preparer) {
    sql.of(
            """
            INSERT INTO transfers (id, numero, tipo, estado, dependencia_id, destino, preparada_por, preparada_at)
            SELECT :id, :numero, :tipo, 'preparada', id, :destino, :preparer, :preparadaAt
            FROM dependencias
            WHERE codigo = :dependencia
            """)
        .bindFields(transfer)
        .bind("preparer", preparer)
        .update();
  }

  public void addItem(TransferId transfer, int order, ExpedienteId expediente) {
    sql.of(
            """
            INSERT INTO transfer_items (transfer_id, expediente_id, orden, cierre, linea, resultado)
            SELECT :transfer, id, :order, cierres, :line::jsonb, 'pendiente'
            FROM expedientes
            WHERE id = :expediente
            """)
        .bind("transfer", transfer)
        .bind("order", order)
        .bind("expediente", expediente)
        .bind("line", Json.write(inventory.lineOf(expediente)))
        .update();
  }

  /** In the transfer in which it waits, if any. */
  public void redescribe(ExpedienteId expediente) {
    sql.of(
            "UPDATE transfer_items SET linea = :line::jsonb WHERE expediente_id = :id AND resultado = 'pendiente'")
        .bind("id", expediente)
        .bind("line", Json.write(inventory.lineOf(expediente)))
        .update();
  }

  public void lock(TransferId id) {
    sql.of("SELECT FROM transfers WHERE id = :id FOR NO KEY UPDATE").bind("id", id).any();
  }

  public Transfer get(TransferId id, Visibility visibility) {
    return visible(visibility)
        .filter("t.id = :id", "id", id)
        .bind("limit", 1)
        .first(Transfer.class)
        .orElseThrow(Problem::notFound);
  }

  public Page<Transfer> page(
      @Nullable EstadoTransferencia estado, Visibility visibility, PageRequest page) {
    return visible(visibility)
        .filter("t.estado = :estado", "estado", estado)
        .filter("t.id < :after", "after", page.afterId())
        .page(page, "id", Transfer.class);
  }

  /** Masks the titles that a viewer may not read or, with none, those that the public may not. */
  public List<TransferItem> items(TransferId id, @Nullable Visibility viewer) {
    return sql.of(
            """
            SELECT i.*, a.username, %s
            FROM transfer_items i
            JOIN expedientes e ON e.id = i.expediente_id
            LEFT JOIN accounts a ON a.id = i.resuelto_por
            WHERE i.transfer_id = :id
            ORDER BY i.orden
            """
                .formatted(FuidLine.secrecyColumns(viewer)))
        .bind("reader", viewer == null ? null : viewer.reader())
        .bind("id", id)
        .list(row -> item(row, viewer));
  }

  /** Those who acted on it, as its acta names them, by username. */
  public Map<String, String> people(TransferId id) {
    return accounts.people(
        """
        SELECT unnest(ARRAY[preparada_por, enviada_por]) FROM transfers WHERE id = :id
        UNION SELECT resuelto_por FROM transfer_items WHERE transfer_id = :id
        """,
        id);
  }

  public void sent(TransferId id, AccountId sender, Instant now) {
    sql.of(
            "UPDATE transfers SET estado = 'enviada', enviada_por = :sender, enviada_at = :now WHERE id = :id")
        .bind("id", id)
        .bind("sender", sender)
        .bind("now", now)
        .update();
  }

  public void cancel(TransferId id) {
    sql.of(
            """
            WITH items AS (UPDATE transfer_items SET resultado = 'cancelado' WHERE transfer_id = :id)
            UPDATE transfers SET estado = 'cancelada' WHERE id = :id
            """)
        .bind("id", id)
        .update();
  }

  public boolean underWay(ExpedienteId expediente) {
    return sql.of(
            "SELECT FROM transfer_items WHERE expediente_id = :id AND resultado = 'pendiente'")
        .bind("id", expediente)
        .any();
  }

  /** The number of the transfer that has been sent with it and has yet to settle it. */
  public Optional<String> sentWith(ExpedienteId expediente) {
    return sql.of(
            """
            SELECT t.numero FROM transfer_items i JOIN transfers t ON t.id = i.transfer_id
            WHERE i.expediente_id = :id AND i.resultado = 'pendiente' AND t.estado = 'enviada'
            """)
        .bind("id", expediente)
        .first(row -> row.text("numero"));
  }

  public List<ExpedienteId> filesOf(TransferId id) {
    return sql.of("SELECT expediente_id FROM transfer_items WHERE transfer_id = :id")
        .bind("id", id)
        .ids("expediente_id", ExpedienteId::new);
  }

  public AccountId senderOf(TransferId sent) {
    return sql.of("SELECT enviada_por FROM transfers WHERE id = :id")
        .bind("id", sent)
        .one(row -> new AccountId(row.uuid("enviada_por")));
  }

  /** Tells whether it had been returned, and was still to be taken back. */
  public boolean takeBack(TransferId id, ExpedienteId expediente, Instant now) {
    return sql.of(
                """
                UPDATE transfer_items SET recogido_at = :now
                WHERE transfer_id = :id AND expediente_id = :expediente AND resultado = 'devuelto' AND recogido_at IS NULL
                """)
            .bind("id", id)
            .bind("expediente", expediente)
            .bind("now", now)
            .update()
        == 1;
  }

  /** How many times a pending expediente had been closed when it was listed. */
  public int listedClosing(TransferId id, ExpedienteId expediente) {
    return sql.of(
            "SELECT cierre, resultado FROM transfer_items WHERE transfer_id = :id AND expediente_id = :expediente")
        .bind("id", id)
        .bind("expediente", expediente)
        .first(
            row -> {
              if (row.coded("resultado", Recepcion.class) != Recepcion.PENDIENTE) {
                throw Problem.conflict(
                    "expediente_resuelto", "El expediente ya fue " + row.text("resultado") + ".");
              }
              return row.integer("cierre");
            })
        .orElseThrow(Problem::notFound);
  }

  public void settle(
      TransferId id,
      ExpedienteId expediente,
      Recepcion result,
      @Nullable String motivo,
      AccountId archivist,
      Instant now) {
    sql.of(
            """
            UPDATE transfer_items
            SET resultado = :result, motivo = :motivo, resuelto_por = :archivist, resuelto_at = :now
            WHERE transfer_id = :id AND expediente_id = :expediente
            """)
        .bind("id", id)
        .bind("expediente", expediente)
        .bind("result", result)
        .bind("motivo", motivo)
        .bind("archivist", archivist)
        .bind("now", now)
        .update();
  }

  /** Concludes a transfer if none of its expedientes is pending, and tells whether it did. */
  public boolean concludeIfDone(TransferId id, Instant now) {
    return sql.of(
                """
            UPDATE transfers SET estado = 'concluida', concluida_at = :now
            WHERE id = :id AND NOT EXISTS (SELECT FROM transfer_items WHERE transfer_id = :id AND resultado = 'pendiente')
            """)
            .bind("id", id)
            .bind("now", now)
            .update()
        == 1;
  }

  public List<TransferId> concludedWithNoActa() {
    return sql.of(
            """
            SELECT t.id FROM transfers t
            WHERE t.estado = 'concluida' AND NOT EXISTS (SELECT FROM acta_pdfs a WHERE a.owner_id = t.id)
            ORDER BY t.id
            """)
        .ids("id", TransferId::new);
  }

  private Query visible(Visibility visibility) {
    return sql.of(VIEW)
        .bind("everyOffice", visibility.everyOffice())
        .bindAll("offices", visibility.offices());
  }

  private static TransferItem item(Row row, @Nullable Visibility viewer) {
    NivelAcceso level = FuidLine.levelOf(row);
    FuidLine line = row.json("linea", FuidLine.class);
    return new TransferItem(
        new ExpedienteId(row.uuid("expediente_id")),
        row.integer("orden"),
        FuidLine.readableBy(viewer, row) ? line : line.masked(),
        level,
        row.coded("resultado", Recepcion.class),
        row.optionalText("motivo"),
        row.optionalText("username"),
        row.optionalTime("resuelto_at"),
        row.optionalTime("recogido_at"));
  }
}
