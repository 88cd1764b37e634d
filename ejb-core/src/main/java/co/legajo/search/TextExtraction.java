package co.legajo.search;

import co.legajo.content.ContentStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.extraction.ExtractedText;
import co.legajo.extraction.ExtractionMode;
import co.legajo.extraction.Extractor;
import co.legajo.kernel.Scope;
import co.legajo.outbox.BatchConsumer;
import co.legajo.outbox.BatchHandler;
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
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Extracts an anexo's text outside any transaction, and stores it if the anexo still exists.
 * Scanned pages are left to {@link OcrLane}.
 */
@ApplicationScoped
public class TextExtraction implements BatchConsumer, BatchHandler {
  private static final Pattern WORDLESS =
      Pattern.compile("application/octet-stream|(audio|video)/.*");

  /**
   * A batch's texts are in memory together, and its radicados are locked while they are indexed.
   */
  private static final int BATCH_CHARACTERS = 250_000;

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

  /**
   * Reads the first anexo, and the next ones while there is time, and tells how far it got. It
   * passes over those that are not in the state {@code from}.
   */
  int advance(List<FileId> anexos, EstadoTexto from, Duration limit, BooleanSupplier inTime) {
    Map<FileId, AnexoTextStore.Progress> due = transactions.get(() -> waiting(anexos, from));
    Extractor extractor = from == EstadoTexto.OCR_PENDIENTE ? scanned : plain;
    Map<FileId, ExtractedText> read = new LinkedHashMap<>();
    List<RadicadoId> owners = new ArrayList<>();
    long characters = 0;
    int done = 0;
    do {
      FileId anexo = anexos.get(done++);
      AnexoTextStore.Progress progress = due.remove(anexo);
      if (progress != null) {
        ExtractedText text =
            WORDLESS.matcher(progress.formato()).matches()
                ? new ExtractedText("", ExtractedText.Ending.WHOLE, false)
                : content.inspect(scope.tenant().id(), anexo, file -> extractor.read(file, limit));
        read.put(anexo, text);
        owners.add(progress.radicado());
        characters += text.text().length();
      }
    } while (done < anexos.size() && characters < BATCH_CHARACTERS && inTime.getAsBoolean());
    if (!read.isEmpty()) {
      transactions.run(() -> keep(owners, read, from));
    }
    return done;
  }

  @Override
  public Lane lane() {
    return Lane.TEXT;
  }

  @Override
  public int handleAll(List<UUID> anexos, BooleanSupplier inTime) {
    List<FileId> files = anexos.stream().map(FileId::new).toList();
    return advance(files, EstadoTexto.PENDIENTE, Duration.ofSeconds(seconds), inTime);
  }

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.RADICADO_CREATED, EventType.RADICADO_CHANGED);
  }

  /** Queues each new anexo, so that filing does not pay for its extraction. */
  @Override
  public void acceptAll(List<UUID> subjects) {
    outbox.emitAll(
        EventType.TEXT_DUE, texts.unread(subjects.stream().map(RadicadoId::new).toList()));
  }

  /** A destruction holds the radicado's lock, so the anexos are looked for again under it. */
  private void keep(List<RadicadoId> owners, Map<FileId, ExtractedText> read, EstadoTexto from) {
    radicados.lockForBatch(owners);
    read.keySet().retainAll(waiting(read.keySet(), from).keySet());
    Map<FileId, EstadoTexto> states = new HashMap<>();
    Map<FileId, String> longer = new HashMap<>();
    read.forEach(
        (anexo, text) -> {
          // An OCR that stopped early may not have reached text that the first reading found.
          int kept =
              from == EstadoTexto.OCR_PENDIENTE && text.ending() != ExtractedText.Ending.WHOLE
                  ? texts.length(anexo)
                  : 0;
          states.put(anexo, kept > 0 ? EstadoTexto.PARCIAL : stateAfter(text));
          if (text.text().length() > kept) {
            longer.put(anexo, text.text());
          }
          if (text.wantsOcr()) {
            outbox.emit(EventType.OCR_DUE, anexo);
          }
        });
    texts.mark(states);
    texts.replace(longer);
  }

  private Map<FileId, AnexoTextStore.Progress> waiting(
      Collection<FileId> anexos, EstadoTexto state) {
    Map<FileId, AnexoTextStore.Progress> found = new HashMap<>(texts.progress(anexos));
    found.values().removeIf(progress -> progress.estado() != state);
    return found;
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
