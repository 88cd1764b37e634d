package co.legajo.aip;

import co.legajo.aip.store.AipStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Index;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Describes each closing as it happens, and has it packaged once its index is sealed. */
@ApplicationScoped
public class PackageOrders implements EventConsumer {
  @Inject AipStore aips;
  @Inject ExpedienteStore expedientes;
  @Inject RadicadoStore radicados;
  @Inject DocumentoStore documentos;

  @Inject Outbox outbox;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /**
   * Call it in the transaction that closes the expediente, with what its subseries requires and it
   * lacks.
   */
  public void describe(Index index, List<String> missing) {
    ClosingDescription closure =
        ClosingDescription.of(
            scope.tenant().nombre(),
            index.version(),
            clock.now(),
            expedientes.view(index.expediente(), Visibility.ALL),
            expedientes.fechasExtremas(index.expediente()),
            new ClosingDescription.Contents(
                radicados.all(index.radicados()),
                documentos.visible(index.radicados(), Visibility.ALL),
                index.radicados(),
                missing));
    aips.add(index.id(), closure.toJson());
  }

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.INDEX_SEALED);
  }

  @Override
  public void accept(UUID expediente) {
    outbox.emit(EventType.PACKAGE_DUE, new ExpedienteId(expediente));
  }
}
