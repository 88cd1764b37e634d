package co.legajo.register;

import co.legajo.extraction.ExtractedText;
import co.legajo.extraction.ExtractionMode;
import co.legajo.extraction.Extractor;
import co.legajo.kernel.Shares;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantId;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Counts the pages of a PDF or a TIFF in a child JVM of its own, so that it never queues behind
 * text extraction.
 */
@ApplicationScoped
public class PageCount {
  private static final int MOST_BELIEVED = 100_000;
  private static final Duration LIMIT = Duration.ofSeconds(30);
  private static final Duration PATIENCE = LIMIT.multipliedBy(2);
  private static final int MOST_WAITING = 32;

  private final Shares child = new Shares(1, MOST_WAITING);

  @Inject
  @ConfigProperty(name = "legajo.text.heap.mib", defaultValue = "384")
  int heapMib;

  private Extractor extractor;

  @PostConstruct
  void prepare() {
    extractor = new Extractor(Extractor.deployedLibraries(), heapMib, ExtractionMode.PAGES);
  }

  @PreDestroy
  void stop() {
    extractor.close();
  }

  /** Empty if they cannot be read. Entities take turns, one file each. */
  Optional<Integer> of(TenantId tenant, Path file) {
    ExtractedText read;
    try (Shares.Share unused = child.take(tenant, PATIENCE, PageCount::busy)) {
      read = extractor.read(file, LIMIT);
    }
    return Optional.of(read)
        .filter(found -> found.ending() == ExtractedText.Ending.WHOLE)
        .map(found -> Integer.valueOf(found.text()))
        .filter(pages -> pages >= 1 && pages <= MOST_BELIEVED);
  }

  private static Problem busy() {
    return Problem.busy(
        "Hay demasiados PDF a la espera de que se cuenten sus páginas: pueden esperar "
            + MOST_WAITING
            + " por entidad, hasta "
            + PATIENCE.toSeconds()
            + " segundos",
        MOST_WAITING);
  }
}
