package co.legajo.orphans;

import co.legajo.content.ContentStore;
import co.legajo.content.SecondCopyStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import co.legajo.orphans.store.LostClosing;
import co.legajo.orphans.store.Orphan;
import co.legajo.orphans.store.OrphanStore;
import co.legajo.table.RowBatches;
import co.legajo.tenant.Transactions;
import co.legajo.worm.WormStore;
import co.legajo.worm.store.CopyId;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Registers the stored bytes that no row names, and assigns those whose expediente is clear. */
@ApplicationScoped
public class OrphanRegister {
  private static final Logger LOG = Logger.getLogger(OrphanRegister.class.getName());

  @Inject OrphanStore orphans;
  @Inject ContentStore content;
  @Inject SecondCopyStore secondCopies;
  @Inject WormStore worm;
  @Inject OrphanAssignment assigning;
  @Inject Transactions transactions;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** Call it in no transaction. Files come first, since a package may name their radicados. */
  void update(List<FileId> aside) {
    TenantId tenant = scope.tenant().id();
    Set<FileId> noted = new HashSet<>(transactions.get(orphans::files));
    List<CopyId> unreadable = new ArrayList<>();
    for (FileId file : aside) {
      if (!noted.remove(file)) {
        addFile(tenant, file, unreadable);
      }
    }
    List<FileId> removedByHand =
        noted.stream().filter(file -> !content.isAside(tenant, file)).toList();
    transactions.run(() -> orphans.delete(Identifier.texts(removedByHand)));
    for (List<WormObjectId> batch : RowBatches.of(worm.list(tenant), id -> 0)) {
      for (WormObjectId id : transactions.get(() -> orphans.unknown(batch))) {
        try {
          addFirstVersionWithBytes(new WormStore.Key(tenant, id));
        } catch (UncheckedIOException | Problem e) {
          unreadable.add(addUnreadable(id, null, e));
        }
      }
    }
    transactions.run(() -> orphans.keepUnreadable(unreadable));
    transactions
        .get(orphans::assignmentsFound)
        .forEach(assignment -> transactions.run(() -> assigning.assignFound(assignment)));
  }

  private void addFile(TenantId tenant, FileId file, List<CopyId> unreadable) {
    RadicadoId owner = null;
    try {
      RadicadoId noted = secondCopies.ownerOf(tenant, file).orElse(null);
      owner = noted;
      Orphan found = OrphanReader.file(file, () -> content.openAside(tenant, file));
      transactions.run(() -> orphans.add(found, noted, null, clock.instant()));
    } catch (UncheckedIOException | Problem e) {
      unreadable.add(addUnreadable(file, owner, e));
    }
  }

  /**
   * An unreadable orphan is registered too, because the acta says that all are listed. It is read
   * again later.
   */
  private CopyId addUnreadable(Identifier id, @Nullable RadicadoId owner, RuntimeException cause) {
    LOG.log(Level.WARNING, cause, () -> "The orphan " + id.value() + " cannot be read");
    Orphan orphan = Orphan.unreadable(new CopyId(id.value()));
    transactions.run(() -> orphans.add(orphan, owner, null, clock.instant()));
    return orphan.id();
  }

  private void addFirstVersionWithBytes(WormStore.Key key) {
    for (WormStore.Version version : worm.versions(key)) {
      Supplier<InputStream> bytes = () -> worm.open(key, version.id());
      try {
        Optional<Orphan> found = OrphanReader.object(key.object(), version.id(), bytes);
        if (found.isPresent()) {
          LostClosing closing = OrphanReader.closing(found.get(), bytes).orElse(null);
          transactions.run(() -> orphans.add(found.get(), null, closing, clock.instant()));
          return;
        }
      } catch (UncheckedIOException e) {
        // A crash or a delete marker leaves a version that has no bytes.
        if (!(e.getCause() instanceof NoSuchFileException)) {
          throw e;
        }
      }
    }
  }
}
