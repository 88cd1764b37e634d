package co.legajo.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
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

  @Test
  void narrowColumnGrowsToItsLongestWordAlsoInALaterPart() throws Exception {
    List<String> rows = new ArrayList<>(Collections.nCopies(200, "a"));
    rows.add("Telecomunicaciones 2031-EXP-000007 " + Printout.unbroken("AC 2019 457"));

    assertThat(textOf(rows, row -> "Notas").lines().map(line -> line.replace(" Notas", "").strip()))
        .contains("Telecomunicaciones", "2031-EXP-000007", Printout.unbroken("AC 2019 457"));
  }

  @Test
  void runOfCharactersThatFitsNoColumnLosesNoneAndBreaksNoNeighbour() throws Exception {
    String text = textOf(List.of("2031-EXP-000007"), row -> "W".repeat(500));

    assertThat(text).contains("2031-EXP-000007");
    assertThat(text.chars().filter(letter -> letter == 'W')).hasSize(500);
  }

  private static String textOf(List<String> rows, Function<String, Object> wide) throws Exception {
    List<Printout.Column<String>> columns =
        List.of(new Printout.Column<>("N", 1, row -> row), new Printout.Column<>("M", 99, wide));
    try (PDDocument pdf =
        Loader.loadPDF(new Printout("Acta", Printout.LANDSCAPE).table(rows, columns).toPdf())) {
      return new PDFTextStripper().getText(pdf);
    }
  }
}
