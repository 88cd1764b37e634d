package co.legajo.search;

import co.legajo.content.store.FileId;
import co.legajo.extraction.Tesseract;
import co.legajo.outbox.LaneHandler;
import co.legajo.outbox.store.Lane;
import co.legajo.search.store.EstadoTexto;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Reads scanned pages, in a lane of their own because each takes seconds. */
@ApplicationScoped
public class OcrLane implements LaneHandler {
  @Inject TextExtraction extraction;

  @Inject
  @ConfigProperty(name = "legajo.ocr.seconds", defaultValue = "240")
  int seconds;

  private boolean installed;

  @PostConstruct
  void lookForTesseract() {
    installed = Tesseract.readsSpanish();
  }

  @Override
  public Lane lane() {
    return Lane.OCR;
  }

  @Override
  public boolean available() {
    return installed;
  }

  @Override
  public void handle(UUID anexo) {
    extraction.advance(
        List.of(new FileId(anexo)),
        EstadoTexto.OCR_PENDIENTE,
        Duration.ofSeconds(seconds),
        () -> false);
  }
}
