package co.legajo.retention.form;

import static co.legajo.retention.form.Readings.accepted;
import static co.legajo.retention.form.Readings.assertOnlyError;
import static co.legajo.retention.form.Readings.errors;
import static co.legajo.retention.form.Readings.read;
import static co.legajo.retention.form.Readings.rules;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.retention.store.TrdRow;
import co.legajo.table.RowIssue;
import org.junit.jupiter.api.Test;

class OfficialFormTest {
  private static final String TOP =
      """
      OFICINA PRODUCTORA: Despacho del Alcalde
      CÓDIGO;SERIES, SUBSERIES Y TIPOS DOCUMENTALES;RETENCIÓN;;DISPOSICIÓN FINAL;;;DDHH;PROCEDIMIENTO
      ;;AG;AC;S;CT;E
      """;
  private static final String ACTAS = TOP + "100.01;ACTAS\n100.01.01;De comité;2;8;;X\n";

  @Test
  void codesMayLeaveOutTheOffice() {
    assertThat(rules(read(TOP + "01;ACTAS\n01.01;De comité;2;8;;X\n02;PLANES;1;4;X", null)))
        .containsExactly("100 01.01 ACTAS/De comité 2+8 CT", "100 02 PLANES/PLANES 1+4 S");
  }

  @Test
  void seriesGoesOnAfterAPageBreak() {
    String csv =
        ACTAS
            + ";Acta\nFirma responsable:\nTABLA DE RETENCIÓN DOCUMENTAL;;Hoja:;2\n"
            + TOP
            + ";Citación\n100.01.02;De consejo;1;4;;;X";

    assertThat(accepted(read(csv, null)).rows())
        .extracting(row -> row.serie() + row.tiposDocumentales())
        .containsExactly("ACTAS[Acta, Citación]", "ACTAS[]");
  }

  @Test
  void documentTypesAndProcedureAreGatheredFromTheRowsBelow() {
    String csv =
        ACTAS
            + ";Tabla de retención documental;;;;;;;Se conserva\n100.01.01;- Anexo;;;;;;X;por su valor.";

    TrdRow row = accepted(read(csv, null)).rows().get(0);

    assertThat(row.tiposDocumentales()).containsExactly("Tabla de retención documental", "Anexo");
    assertThat(row.procedimiento()).isEqualTo("Se conserva\npor su valor.");
    assertThat(row.ddhh()).isTrue();
  }

  @Test
  void documentTypesMayBeListedInTheSubseriesCell() {
    TrdRow row =
        accepted(read(TOP + "100.01;\"ACTAS DE\nCOMITÉ\n- Acta\n- Anexo\";2;8;;X", null))
            .rows()
            .get(0);

    assertThat(row.serie()).isEqualTo("ACTAS DE COMITÉ");
    assertThat(row.tiposDocumentales()).containsExactly("Acta", "Anexo");
  }

  @Test
  void humanRightsMarkOnASeriesCoversItsSubseries() {
    String csv =
        TOP + "100.01;ACTAS;;;;;;X\n100.01.01;A;2;8;;X\n100.01.02;B;2;8;;X\n100.02;PLANES;1;4;;X";

    assertThat(accepted(read(csv, null)).rows())
        .extracting(TrdRow::ddhh)
        .containsExactly(true, true, false);
  }

  @Test
  void twoDispositionsAreAnError() {
    assertOnlyError(read(TOP + "100.01;ACTAS;2;8;X;;X", null), 4, "disposicion", "más de una");
  }

  @Test
  void otherTextUnderADispositionIsNoMark() {
    assertOnlyError(read(TOP + "100.01;ACTAS;2;8;;;CT", null), 4, "disposicion", "no es una marca");
  }

  @Test
  void seriesWithNeitherSubseriesNorRuleIsAnError() {
    assertThat(errors(read(ACTAS + "100.02;PLANES", null)))
        .extracting(RowIssue::fila)
        .containsExactly(6, 6, 6);
  }

  @Test
  void subseriesDoesNotTakeTheRuleOfItsSeries() {
    assertThat(errors(read(TOP + "100.01;ACTAS;2;8;;;X\n100.01.01;De comité", null)))
        .extracting(RowIssue::fila)
        .containsOnly(5);
  }

  @Test
  void subseriesUnderAnotherSeriesIsAnError() {
    assertOnlyError(read(ACTAS + "100.02.01;De acción;1;4;X", null), 6, "serie", "Falta la serie");
  }

  @Test
  void ruleWithNoCodeIsNotTakenForADocumentType() {
    assertOnlyError(read(ACTAS + ";De consejo;2;8;;X", null), 6, "codigo", "le falta el código");
  }

  @Test
  void ruleUnderTheSignaturesIsRead() {
    assertThat(rules(read(ACTAS + "Firma responsable\n100.02;PLANES;1;4;X", null)))
        .endsWith("100 02 PLANES/PLANES 1+4 S");
  }

  @Test
  void retentionInMonthsIsRefused() {
    assertThat(errors(read(ACTAS.replace("RETENCIÓN", "RETENCIÓN (MESES)"), null)))
        .extracting(RowIssue::columna)
        .containsExactly("anios_central", "anios_gestion");
  }

  @Test
  void sheetWithNoTableGetsAWarningUnlessItMayHoldARule() {
    Drawing form = Drawing.of("Despacho", ACTAS);

    TrdReading notes = read(Saving.XLS.save(Drawing.of("Portada", "Instrucciones"), form), null);
    TrdReading headless =
        read(Saving.XLS.save(form, Drawing.of("Sigue", "\n100.02;PLANES;1;4;X")), null);

    assertThat(accepted(notes).warnings()).extracting(RowIssue::hoja).containsExactly("Portada");
    assertThat(errors(headless))
        .extracting(error -> error.hoja() + error.fila())
        .containsExactly("Sigue2");
  }
}
