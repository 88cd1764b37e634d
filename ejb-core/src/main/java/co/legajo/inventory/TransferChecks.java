package co.legajo.inventory;

import co.legajo.casefile.store.LoanStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.inventory.store.TipoTransferencia;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.store.Problem;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.FiledDocument;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Visibility;
import co.legajo.register.Attachments;
import co.legajo.retention.store.SubserieStore;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Locks the expedientes of a transfer, and refuses those that may not change archives. */
@ApplicationScoped
public class TransferChecks {
  @Inject TransferStore transfers;
  @Inject ExpedienteStore expedientes;
  @Inject SubserieStore subseries;
  @Inject LoanStore loans;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject LinkStore links;
  @Inject Attachments attachments;
  @Inject Transactions transactions;
  @Inject BusinessClock clock;

  /** An expediente that may not be transferred. */
  public record Impeded(ExpedienteId id, String numero, Set<Impediment> motivos) {}

  /** Gives the code of the one office that they all belong to. */
  String lockTransferable(TipoTransferencia tipo, List<ExpedienteId> ids) {
    expedienteAccess.lockAll(ids);
    List<ExpedienteView> files =
        ids.stream().map(id -> expedientes.view(id, Visibility.ALL)).toList();
    String office = files.get(0).dependencia();
    if (!files.stream().allMatch(file -> file.dependencia().equals(office))) {
      throw Problem.invalid("expedientes", "deben ser todos de una misma dependencia");
    }
    files.forEach(expedienteAccess::requireHolder);
    requireTransferable(tipo, files);
    return office;
  }

  /** Locks the expedientes that a transfer is to take away, none of which may be out on loan. */
  List<ExpedienteId> lockSendable(TransferId id) {
    List<ExpedienteId> files = transfers.filesOf(id);
    expedientes.lockAll(files);
    List<String> lent = loans.lentAmong(files);
    if (!lent.isEmpty()) {
      throw Problem.conflict(
          "expediente_prestado",
          "El expediente "
              + lent.get(0)
              + " está prestado. Registre su devolución antes de enviar la transferencia.");
    }
    return files;
  }

  /** Refuses an expediente that the transfer does not list, or that the caller may not see. */
  void requireListed(TransferId id, ExpedienteId expediente) {
    if (!transfers.filesOf(id).contains(expediente)) {
      throw Problem.notFound();
    }
    expedienteAccess.readByNumber(expediente);
  }

  /** {@code closings} is how many times it had been closed when the transfer listed it. */
  Expediente lockReceivable(ExpedienteId id, int closings) {
    Expediente expediente = expedienteAccess.takeByNumber(id);
    if (expediente.estado() != EstadoExpediente.CERRADO || expediente.closings() != closings) {
      throw Problem.conflict(
          "inventario_desactualizado",
          "El expediente cambió después de prepararse la transferencia: devuélvalo.");
    }
    if (loans.lent(id)) {
      throw Problem.conflict("expediente_prestado", "El expediente está prestado.");
    }
    return expediente;
  }

  /**
   * Lists an expediente's files under the lock that it is given, checks their hashes with none, and
   * counts them.
   */
  int verifyFiles(Supplier<Expediente> locking) {
    Map<FileId, Download> files =
        transactions.get(
            () ->
                links.documentsOf(locking.get().id()).stream()
                    .map(FiledDocument::file)
                    .filter(Objects::nonNull)
                    .collect(Collectors.toMap(StoredFile::id, attachments::download)));
    List<FileId> damaged =
        files.entrySet().stream()
            .filter(file -> !intact(file.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    if (!damaged.isEmpty()) {
      throw Problem.conflict(
              "huella_no_coincide",
              "Hay archivos del expediente que faltan o cuya huella cambió ("
                  + damaged.size()
                  + ").")
          .with("anexos", damaged);
    }
    return files.size();
  }

  /** A download checks the hash, and has a damaged file repaired if another copy is sound. */
  private static boolean intact(Download file) {
    try (InputStream bytes = file.content().get()) {
      bytes.transferTo(OutputStream.nullOutputStream());
      return true;
    } catch (IOException | Problem e) {
      if (e instanceof Problem outage && outage.code().equals("almacen_no_disponible")) {
        throw outage;
      }
      return false;
    }
  }

  private void requireTransferable(TipoTransferencia tipo, List<ExpedienteView> files) {
    List<Impeded> refused =
        files.stream()
            .map(file -> new Impeded(file.id(), file.numero(), impediments(tipo, file)))
            .filter(file -> !file.motivos().isEmpty())
            .toList();
    if (!refused.isEmpty()) {
      String reasons =
          refused.get(0).motivos().stream()
              .map(Impediment::inWords)
              .collect(Collectors.joining("; "));
      throw new Problem(
              422,
              "expediente_no_transferible",
              "El expediente "
                  + refused.get(0).numero()
                  + " no se puede transferir: "
                  + reasons
                  + ".")
          .with("expedientes", refused);
    }
  }

  private Set<Impediment> impediments(TipoTransferencia tipo, ExpedienteView file) {
    boolean permanent = file.seleccionado() || subseries.get(file.subserieId()).permanent();
    return Impediment.against(
        tipo, file, permanent, loans.lent(file.id()), transfers.underWay(file.id()), clock.today());
  }
}
