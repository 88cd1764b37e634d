package co.legajo.it.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/**
 * Reads the product's workbooks with another library than the one that wrote them, and makes bad
 * ones.
 */
public final class Xlsx {
  private Xlsx() {}

  /** Every cell of the first sheet. None may be a formula. */
  public static List<String> cells(byte[] bytes) throws IOException {
    var texts = new ArrayList<String>();
    try (var book = new XSSFWorkbook(new ByteArrayInputStream(bytes))) {
      for (Row row : book.getSheetAt(0)) {
        for (var cell : row) {
          assertThat(cell.getCellType()).isNotEqualTo(CellType.FORMULA);
          texts.add(cell.toString());
        }
      }
    }
    return texts;
  }

  /** A workbook of about 200 KB whose sheet has one XML attribute of 190 MiB. */
  public static byte[] swollen() {
    var file = new ByteArrayOutputStream();
    try (var parts = new ZipInputStream(new ByteArrayInputStream(blank()));
        var zip = new ZipOutputStream(file)) {
      for (ZipEntry part = parts.getNextEntry(); part != null; part = parts.getNextEntry()) {
        zip.putNextEntry(new ZipEntry(part.getName()));
        if (part.getName().equals("xl/worksheets/sheet1.xml")) {
          writeSwollenSheet(zip);
        } else {
          parts.transferTo(zip);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static void writeSwollenSheet(ZipOutputStream zip) throws IOException {
    zip.write(
        "<worksheet xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'><sheetData><row r='1' spans='"
            .getBytes(UTF_8));
    byte[] mebibyte = "a".repeat(1 << 20).getBytes(UTF_8);
    for (int written = 0; written < 190; written++) {
      zip.write(mebibyte);
    }
    zip.write("'/></sheetData></worksheet>".getBytes(UTF_8));
  }

  private static byte[] blank() throws IOException {
    var file = new ByteArrayOutputStream();
    try (var book = new XSSFWorkbook()) {
      book.createSheet();
      book.write(file);
    }
    return file.toByteArray();
  }
}
