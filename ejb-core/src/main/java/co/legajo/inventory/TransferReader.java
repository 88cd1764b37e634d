package co.legajo.inventory;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.inventory.store.EstadoTransferencia;
import co.legajo.inventory.store.FuidStore;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.records.AccessRule;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Reading transfers and their instruments. */
@Stateless
@UseCase
public class TransferReader {
  private static final int YEARS_AHEAD = 4;

  @Inject TransferStore transfers;
  @Inject FuidStore inventory;
  @Inject TransferPresenter views;
  @Inject TransferActas actas;
  @Inject AccessRule access;
  @Inject Exports exports;
  @Inject Transactions transactions;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA, AUDITOR})
  public Page<FuidStore.DueTerms> forecast() {
    return Page.whole(
        inventory.termsThrough(clock.today().getYear() + YEARS_AHEAD, access.toShelves()));
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA, AUDITOR})
  public Page<Transfer> list(@Nullable EstadoTransferencia estado, PageRequest page) {
    return transfers.page(estado, access.toRecords(), page);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA, AUDITOR})
  public TransferView get(TransferId id) {
    return views.of(id);
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA, AUDITOR})
  @TransactionAttribute(NOT_SUPPORTED)
  public Download fuid(TransferId id, @Nullable FormatoExportacion formato) {
    return exports.draw(formato, () -> transactions.get(() -> views.fuid(id, formato)));
  }

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA, AUDITOR})
  @TransactionAttribute(NOT_SUPPORTED)
  public Download acta(TransferId id) {
    Transfer transfer = transactions.get(() -> transfers.get(id, access.toRecords()));
    transfer.require(EstadoTransferencia.CONCLUIDA);
    return actas.issued(transfer).orElseGet(() -> exports.inTurn(() -> actas.of(transfer)));
  }
}
