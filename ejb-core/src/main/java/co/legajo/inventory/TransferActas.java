package co.legajo.inventory;

import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.store.EstadoTransferencia;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferItem;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.print.Printout;
import co.legajo.print.Spelling;
import co.legajo.sealing.SealedActas;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.Signatures;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The acta of a concluded transfer. It is kept forever, so restricted titles are masked. */
@ApplicationScoped
public class TransferActas {
  private static final Logger LOG = Logger.getLogger(TransferActas.class.getName());

  @Inject TransferStore transfers;
  @Inject DependenciaStore offices;
  @Inject SealedActas actas;
  @Inject Signatures signatures;
  @Inject Transactions transactions;
  @Inject Scope scope;

  Optional<Download> issued(Transfer concluded) {
    return transactions.get(() -> download(concluded));
  }

  /** Seals it, if that has not been done. Call it in no transaction. */
  Download of(Transfer concluded) {
    return issued(concluded)
        .orElseGet(
            () -> {
              SealedBytes pdf = signatures.sealPdf(transactions.get(() -> draft(concluded)));
              return transactions.get(
                  () -> {
                    actas.issue(concluded.id(), pdf);
                    return download(concluded).orElseThrow();
                  });
            });
  }

  /** Commits a step, and seals the acta if that concluded the transfer. A job retries a failure. */
  Transfer sealingAfter(Supplier<Transfer> step) {
    Transfer transfer = transactions.get(step);
    if (transfer.estado() == EstadoTransferencia.CONCLUIDA) {
      try {
        of(transfer);
      } catch (RuntimeException e) {
        LOG.log(
            Level.WARNING, e, () -> "The acta of " + transfer.id().value() + " is not sealed yet");
      }
    }
    return transfer;
  }

  private Optional<Download> download(Transfer transfer) {
    return actas.download(transfer.id(), "acta-" + transfer.numero() + ".pdf", Printout.MEDIA_TYPE);
  }

  private Printout draft(Transfer transfer) {
    TransferView view = new TransferView(transfer, transfers.items(transfer.id(), null));
    Fuid form = new Fuid(scope.tenant().nombre(), offices.names());
    Map<String, String> people = transfers.people(transfer.id());
    String title = "Acta de transferencia " + transfer.tipo().code() + " " + transfer.numero();
    return new Printout(title, Printout.LANDSCAPE)
        .paragraph(scope.tenant().nombre())
        .title(title)
        .field("Dependencia", form.officeName(transfer.dependencia()))
        .field("Destino", transfer.destino())
        .field(
            "Preparada por " + people.get(transfer.preparadaPor()),
            Spelling.of(transfer.preparadaAt()))
        .field(
            "Enviada por " + people.get(transfer.enviadaPor()), Spelling.of(transfer.enviadaAt()))
        .field("Concluida", Spelling.of(transfer.concluidaAt()))
        .paragraph(
            "Al recibir cada expediente se comprobó la huella SHA-256 de sus documentos electrónicos.")
        .heading("Inventario")
        .table(view.entries(), form.printedColumns())
        .heading("Recepción")
        .table(
            view.expedientes(),
            List.of(
                new Printout.Column<>("Expediente", 15, item -> item.linea().numero()),
                new Printout.Column<>("Resultado", 10, TransferView::outcome),
                new Printout.Column<>("Archivista", 20, item -> people.get(item.resueltoPor())),
                new Printout.Column<>("Fecha", 20, item -> Spelling.of(item.resueltoAt())),
                new Printout.Column<>("Motivo de la devolución", 35, TransferItem::motivo)));
  }
}
