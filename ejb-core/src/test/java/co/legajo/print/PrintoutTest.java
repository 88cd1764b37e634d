package co.legajo.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class PrintoutTest {
  @Test
  void headingStaysOnThePageOfItsText() throws Exception {
    for (int before = 5; before < 10; before++) {
      var printout = new Printout("Acta", Printout.LABEL);
      IntStream.range(0, before).forEach(line -> printout.paragraph("Línea"));

      try (PDDocument pdf = Loader.loadPDF(printout.heading("Firma").paragraph("Sello").toPdf())) {
        var lastPage = new PDFTextStripper();
        lastPage.setStartPage(pdf.getNumberOfPages());
        assertThat(lastPage.getText(pdf)).as("after %d lines", before).contains("Firma", "Sello");
      }
    }
  }

  @Test
  void longTableKeepsEveryRowInOrderAndStaysArchival() throws Exception {
    List<String> rows = IntStream.rangeClosed(1, 401).mapToObj(n -> "fila" + n).toList();
    byte[] bytes =
        new Printout("Acta", Printout.LANDSCAPE)
            .heading("Antes")
            .table(rows, List.of(new Printout.Column<String>("Columna", 100, row -> row)))
            .heading("Después")
            .toPdfA();

    try (PDDocument pdf = Loader.loadPDF(bytes)) {
      List<String> lines = new PDFTextStripper().getText(pdf).lines().map(String::strip).toList();
      assertThat(lines).startsWith("Antes").endsWith("Después");
      assertThat(lines).filteredOn(line -> line.startsWith("fila")).isEqualTo(rows);
      assertThat(lines).filteredOn("Columna"::equals).hasSize(pdf.getNumberOfPages());
    }
    assertThat(VeraPdf.brokenClauses(bytes)).isEmpty();
  }
}
