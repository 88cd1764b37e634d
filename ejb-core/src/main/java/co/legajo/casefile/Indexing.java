package co.legajo.casefile;

import co.legajo.aip.PackageOrders;
import co.legajo.content.store.ExpedienteId;
import co.legajo.documents.Checklists;
import co.legajo.documents.Foliation;
import co.legajo.kernel.Scope;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexStore;
import co.legajo.records.store.LinkStore;
import co.legajo.sealing.SealedIndices;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Makes and seals the electronic index of an expediente that is being closed. */
@ApplicationScoped
public class Indexing {
  private static final Logger LOG = Logger.getLogger(Indexing.class.getName());

  @Inject ExpedienteAccess expedienteAccess;
  @Inject LinkStore links;

  @Inject IndexStore indices;
  @Inject Foliation foliation;
  @Inject PackageOrders packages;
  @Inject SealedIndices seals;
  @Inject Transactions transactions;
  @Inject Checklists checklists;
  @Inject Scope scope;

  /**
   * Counts the pages of its files outside any transaction, so that nothing is locked while they are
   * read. A file that is added afterwards is counted when it is asked for.
   */
  Foliation.Counter countPages(ExpedienteId id) {
    Foliation.Counter pages = foliation.counter();
    pages.number(
        transactions.get(() -> expedienteAccess.isVisible(id) ? links.documentsOf(id) : List.of()));
    return pages;
  }

  /** What its subseries requires and it lacks. That does not stop a closing, which records it. */
  List<String> missingFrom(Expediente expediente) {
    return checklists.of(expediente.id(), expediente.subserie()).missing();
  }

  /** Locks the records of a locked expediente, and stores the index of its latest closing. */
  Index add(Expediente closed, OffsetDateTime now, Foliation.Counter pages, List<String> missing) {
    expedienteAccess.lockRecordsOf(closed.id());
    Index index =
        new IndexXml(scope.tenant().nombre(), expedienteAccess.show(closed), closed.closings(), now)
            .of(pages.number(links.documentsOf(closed.id())));
    indices.add(index, now.toInstant());
    packages.describe(index, missing);
    return index;
  }

  /** A failure does not undo the closing, which has committed: a job seals the index later. */
  boolean trySealing(ExpedienteId id) {
    try {
      transactions.get(() -> indices.find(id, null)).ifPresent(index -> seals.seal(index.id()));
      return transactions.get(() -> Objects.equals(seals.lastIsSealed(id), true));
    } catch (RuntimeException e) {
      LOG.log(Level.WARNING, e, () -> "The index of " + id.value() + " is not sealed yet");
      return false;
    }
  }
}
