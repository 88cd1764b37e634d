package co.legajo.print;

import co.legajo.kernel.Download;
import co.legajo.kernel.Scope;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.time.Duration;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Makes large files on request, a few at a time. A turn lasts while the file is read and drawn, and
 * ends before it is sent. Receipts and labels are small, and do not come through here.
 */
@ApplicationScoped
public class Exports {
  @Inject WorkingFiles files;
  @Inject Scope scope;

  @Resource(lookup = "java:comp/TransactionSynchronizationRegistry")
  TransactionSynchronizationRegistry transaction;

  @Inject
  @ConfigProperty(name = "legajo.limit.exports", defaultValue = "2")
  int atOnce;

  private ExportTurns turns;

  @PostConstruct
  void open() {
    turns = new ExportTurns(Math.max(atOnce, 1), Duration.ofSeconds(20));
  }

  /** A null format gives a workbook. */
  public Download draw(@Nullable FormatoExportacion formato, Supplier<Listing<?>> source) {
    return inTurn(
        () -> {
          Listing<?> listing = source.get();
          return files.of(
              listing.fileName(formato),
              Listing.mediaType(formato),
              formato == FormatoExportacion.PDF ? listing::writePdf : listing::writeXlsx);
        });
  }

  /** A workbook that people edit and then import. */
  public Download template(Supplier<Listing<?>> source) {
    return inTurn(
        () -> {
          Listing<?> listing = source.get();
          return files.of(listing.fileName(null), Listing.mediaType(null), listing::writeTemplate);
        });
  }

  public <T> T inTurn(Supplier<T> work) {
    if (transaction.getTransactionKey() != null) {
      throw new IllegalStateException("An export must not hold a connection: use Transactions");
    }
    TenantRef tenant = scope.admission().tenant();
    return turns.take(
        tenant == null ? TenantSlug.PLATAFORMA : tenant.slug(), scope.account(), work);
  }
}
