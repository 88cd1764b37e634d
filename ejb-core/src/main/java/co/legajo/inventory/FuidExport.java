package co.legajo.inventory;

import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.store.FuidStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.records.AccessRule;
import co.legajo.records.store.Fase;
import co.legajo.table.TableLimits;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inventory of the expedientes that the caller may see. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class FuidExport {
  @Inject FuidStore inventory;
  @Inject DependenciaStore offices;
  @Inject TableLimits limits;
  @Inject AccessRule access;
  @Inject Exports exports;
  @Inject Transactions transactions;

  @Inject Scope scope;

  @Purpose(OPERATE)
  @Allow
  public Download export(
      @Nullable String dependencia, @Nullable Fase fase, @Nullable FormatoExportacion formato) {
    return exports.draw(
        formato,
        () -> {
          List<ExpedienteId> ids = transactions.get(() -> choose(dependencia, fase));
          Listing.requireFits(formato, ids.size());
          return new Fuid(scope.tenant().nombre(), transactions.get(offices::names))
              .listing("fuid", "Inventario documental", () -> entries(ids), formato);
        });
  }

  private List<ExpedienteId> choose(@Nullable String dependencia, @Nullable Fase fase) {
    List<ExpedienteId> ids =
        inventory.inOrder(dependencia, fase, access.toShelves(), limits.rows() + 1);
    if (ids.size() > limits.rows()) {
      throw Problem.invalid(
          "dependencia",
          "el inventario pasa de " + limits.rows() + " filas; pídalo por dependencia o por fase");
    }
    return ids;
  }

  private Iterator<Fuid.Entry> entries(List<ExpedienteId> ids) {
    AtomicInteger order = new AtomicInteger();
    int step = Listing.ROWS_IN_MEMORY;
    return Stream.iterate(0, first -> first < ids.size(), first -> first + step)
        .map(first -> ids.subList(first, Math.min(first + step, ids.size())))
        .flatMap(part -> transactions.get(() -> read(part)).stream())
        .map(found -> new Fuid.Entry(order.incrementAndGet(), found.line(), null))
        .iterator();
  }

  private List<FuidStore.Described> read(List<ExpedienteId> ids) {
    List<FuidStore.Described> found = inventory.lines(ids, access.toShelves());
    access.noteListed(
        null,
        found.stream().filter(one -> one.line().showsTitle()),
        FuidStore.Described::id,
        FuidStore.Described::level);
    return found;
  }
}
