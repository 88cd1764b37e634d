package co.legajo.casefile;

import co.legajo.content.store.StoredFile;
import co.legajo.documents.Foliation;
import co.legajo.extraction.ExtractedText;
import co.legajo.extraction.ExtractionMode;
import co.legajo.extraction.Extractor;
import co.legajo.extraction.Folios;
import co.legajo.kernel.Download;
import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.Printout;
import co.legajo.records.store.FiledDocument;
import co.legajo.table.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Draws an expediente as one PDF whose folios are those of its index. A child JVM opens the files.
 * A sheet stands in for what cannot be drawn: paper, a spreadsheet, a damaged or encrypted PDF.
 */
@ApplicationScoped
public class FoliatedPdf {
  private static final int MOST_FOLIOS = 10_000;
  private static final Duration EACH_FILE = Duration.ofMinutes(2);
  private static final Duration SAVING = Duration.ofMinutes(5);
  private static final Set<String> DRAWN =
      Set.of("application/pdf", "image/tiff", "image/jpeg", "image/png", "image/gif", "image/bmp");

  @Inject Exports exports;
  @Inject WorkingFiles files;

  @Inject
  @ConfigProperty(name = "legajo.text.heap.mib", defaultValue = "384")
  int heapMib;

  Download of(WholeContents.Contents whole) {
    List<Foliation.Foliated> lines =
        whole.lines().stream().filter(line -> line.folios() > 0).toList();
    if (lines.isEmpty()) {
      throw Problem.conflict(
          "expediente_sin_folios", "El expediente no tiene documentos ni anexos.");
    }
    if (lines.get(lines.size() - 1).last() > MOST_FOLIOS) {
      throw Problem.invalid(
              "formato", "un PDF admite hasta " + MOST_FOLIOS + " folios; pida el zip")
          .with("limite", MOST_FOLIOS);
    }
    return exports.inTurn(() -> Uncheck.get(() -> bind(whole, lines)));
  }

  private Download bind(WholeContents.Contents whole, List<Foliation.Foliated> lines)
      throws IOException {
    String numero = whole.expediente().numero();
    NamelessFile file = files.open();
    try (Extractor child =
        new Extractor(Extractor.deployedLibraries(), heapMib, ExtractionMode.BINDING)) {
      Binding binding = new Binding(child, file, file.path(), numero);
      for (Foliation.Foliated line : lines) {
        StoredFile stored = line.filed().file();
        if (stored == null
            || !DRAWN.contains(stored.formato())
            || !binding.add(line, whole.download(stored))) {
          binding.addStandIn(line);
        }
      }
      binding.save();
      return new Download(numero + ".pdf", Printout.MEDIA_TYPE, file.size(), file::readOnce);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Each part, and at last the whole, passes through the one {@code file}. */
  private record Binding(Extractor child, NamelessFile file, Path path, String numero) {
    boolean add(Foliation.Foliated line, Download part) throws IOException {
      try (InputStream bytes = part.content().get()) {
        file.fill(bytes, Long.MAX_VALUE);
      }
      String title = line.order() + ". " + titleOf(line.filed());
      Folios folios = new Folios("Expediente " + numero, title, line.first(), line.last());
      boolean drawn =
          child.read(path, folios.instruction(), EACH_FILE).ending() == ExtractedText.Ending.WHOLE;
      if (!child.isRunning()) {
        throw tooHeavy("al llegar a " + Words.quoted(title));
      }
      return drawn;
    }

    void addStandIn(Foliation.Foliated line) throws IOException {
      FiledDocument filed = line.filed();
      StoredFile stored = filed.file();
      Printout sheet =
          new Printout("Hoja testigo", Printout.LETTER)
              .title("Hoja testigo")
              .paragraph(
                  stored == null
                      ? "Este documento está solo en papel. Consúltelo en la carpeta del expediente."
                      : "Este archivo no se puede mostrar en un PDF. Está en el expediente y en su descarga en zip.")
              .field("Documento", titleOf(filed))
              .field("Tipo documental", filed.tipoDocumental())
              .field("Fecha", filed.created());
      if (stored != null) {
        sheet.field("Archivo", stored.nombre()).field("SHA-256", stored.sha256());
      }
      if (!add(line, Download.of("", Printout.MEDIA_TYPE, sheet.toPdf()))) {
        throw new IllegalStateException("A stand-in sheet was not drawn");
      }
    }

    void save() {
      if (child.read(path, Folios.SAVE, SAVING).ending() != ExtractedText.Ending.WHOLE) {
        throw tooHeavy("al guardarlo");
      }
    }

    private static String titleOf(FiledDocument filed) {
      return (filed.numero() == null ? "" : filed.numero() + ": ") + filed.nombre();
    }

    private static Problem tooHeavy(String when) {
      return new Problem(
          422,
          "pdf_no_generado",
          "El PDF superó el tiempo o la memoria permitidos "
              + when
              + ". Descargue el expediente en zip.");
    }
  }
}
