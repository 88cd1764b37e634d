package co.legajo.inventory;

import static co.legajo.kernel.store.Role.ARCHIVISTA;

import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.store.Transfer;
import co.legajo.inventory.store.TransferId;
import co.legajo.inventory.store.TransferItem;
import co.legajo.inventory.store.TransferStore;
import co.legajo.kernel.Scope;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.records.AccessRule;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Shows or locks a transfer for the caller, who must be of its office or see every office. */
@ApplicationScoped
public class TransferPresenter {
  @Inject TransferStore transfers;
  @Inject DependenciaStore offices;
  @Inject AccessRule access;
  @Inject Scope scope;

  /** Locks it for a change, which only its office or an archivist may make. */
  Transfer take(TransferId id) {
    transfers.lock(id);
    Transfer transfer = transfers.get(id, access.toRecords());
    access.requireCustody(transfer.dependencia(), ARCHIVISTA);
    return transfer;
  }

  Listing<Fuid.Entry> fuid(TransferId id, @Nullable FormatoExportacion formato) {
    TransferView view = of(id);
    String numero = view.transfer().numero();
    String objeto = "Transferencia " + view.transfer().tipo().code() + " " + numero;
    return new Fuid(scope.tenant().nombre(), offices.names())
        .listing("fuid-" + numero, objeto, view.entries(), formato);
  }

  TransferView of(TransferId id) {

    TransferView view =
        new TransferView(
            transfers.get(id, access.toRecords()), transfers.items(id, access.toRecords()));
    access.noteListed(
        id,
        view.expedientes().stream().filter(item -> item.linea().showsTitle()),
        TransferItem::id,
        TransferItem::nivelAcceso);
    return view;
  }
}
