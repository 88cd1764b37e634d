package co.legajo.search;

import co.legajo.content.ContentStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.extraction.ExtractedText;
import co.legajo.extraction.ExtractionMode;
import co.legajo.extraction.Extractor;
import co.legajo.kernel.Scope;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.LaneHandler;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Lane;
import co.legajo.outbox.store.Outbox;
import co.legajo.records.store.RadicadoStore;
import co.legajo.search.store.AnexoTextStore;
import co.legajo.search.store.EstadoTexto;
import co.legajo.tenant.Transactions;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Extracts an anexo's text outside any transaction, and stores it if the anexo still exists.
 * Scanned pages are left to {@link OcrLane}.
 */
@ApplicationScoped
public class TextExtraction implements EventConsumer, LaneHandler {
  private static final Pattern WORDLESS =
      Pattern.compile("application/octet-stream|(audio|video)/.*");

  @Inject AnexoTextStore texts;
  @Inject RadicadoStore radicados;
  @Inject ContentStore content;
  @Inject Outbox outbox;
  @Inject Transactions transactions;
  @Inject Scope scope;

  @Inject
  @ConfigProperty(name = "legajo.text.heap.mib", defaultValue = "384")
  int heapMib;

  @Inject
  @ConfigProperty(name = "legajo.text.seconds", defaultValue = "60")
  int seconds;

  private Extractor plain;
  private Extractor scanned;

  @PostConstruct
  void prepare() {
    plain = new Extractor(Extractor.deployedLibraries(), heapMib, ExtractionMode.TEXT);
    scanned = new Extractor(Extractor.deployedLibraries(), heapMib, ExtractionMode.OCR);
  }

  @PreDestroy
  void stop() {
    plain.close();
    scanned.close();
  }

  /** Does nothing unless the anexo is in the state {@code from}. */
  void advance(FileId anexo, EstadoTexto from, Duration limit) {
    Optional<AnexoTextStore.Progress> due = transactions.get(() -> waiting(anexo, from));
    if (due.isEmpty()) {
      return;
    }
    Extractor extractor = from == EstadoTexto.OCR_PENDIENTE ? scanned : plain;
    ExtractedText read =
        WORDLESS.matcher(due.get().formato()).matches()
            ? new ExtractedText("", ExtractedText.Ending.WHOLE, false)
            : content.inspect(scope.tenant().id(), anexo, file -> extractor.read(file, limit));
    transactions.run(() -> keep(due.get().radicado(), anexo, from, read));
  }

  @Override
  public Lane lane() {
    return Lane.TEXT;
  }

  @Override
  public void handle(UUID anexo) {
    advance(new FileId(anexo), EstadoTexto.PENDIENTE, Duration.ofSeconds(seconds));
  }

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.RADICADO_CREATED, EventType.RADICADO_CHANGED);
  }

  /** Queues each new anexo, so that filing does not pay for its extraction. */
  @Override
  public void accept(UUID radicado) {
    texts.unread(new RadicadoId(radicado)).forEach(anexo -> outbox.emit(EventType.TEXT_DUE, anexo));
  }

  /** A destruction holds the radicado's lock, so the anexo is looked for again under it. */
  private void keep(RadicadoId radicado, FileId anexo, EstadoTexto from, ExtractedText read) {
    radicados.lock(List.of(radicado));
    if (waiting(anexo, from).isEmpty()) {
      return;
    }
    // An OCR that stopped early may not have reached text that the first reading found.
    int kept =
        from == EstadoTexto.OCR_PENDIENTE && read.ending() != ExtractedText.Ending.WHOLE
            ? texts.length(anexo)
            : 0;
    texts.mark(anexo, kept > 0 ? EstadoTexto.PARCIAL : stateAfter(read));
    if (read.text().length() > kept) {
      texts.replace(radicado, anexo, read.text());
    }
    if (read.wantsOcr()) {
      outbox.emit(EventType.OCR_DUE, anexo);
    }
  }

  private Optional<AnexoTextStore.Progress> waiting(FileId anexo, EstadoTexto state) {
    return texts.progress(anexo).filter(progress -> progress.estado() == state);
  }

  private static EstadoTexto stateAfter(ExtractedText read) {
    if (read.wantsOcr()) {
      return EstadoTexto.OCR_PENDIENTE;
    }
    return switch (read.ending()) {
      case WHOLE -> read.text().isEmpty() ? EstadoTexto.SIN_TEXTO : EstadoTexto.COMPLETO;
      case CUT_SHORT -> read.text().isEmpty() ? EstadoTexto.ILEGIBLE : EstadoTexto.PARCIAL;
      case ENCRYPTED -> EstadoTexto.CIFRADO;
    };
  }
}
