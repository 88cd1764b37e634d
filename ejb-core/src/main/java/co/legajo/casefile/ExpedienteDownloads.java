package co.legajo.casefile;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.legajo.aip.EntryNames;
import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.StoredFile;
import co.legajo.documents.Foliation;
import co.legajo.kernel.Allow;
import co.legajo.kernel.DiskFloor;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.records.store.FiledDocument;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A whole expediente as one file, to consult or to hand over. No copy of it is kept. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class ExpedienteDownloads {
  private static final long MOST_BYTES = 4L << 30;
  private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z0-9]{1,5}$");

  @Inject WholeContents contents;
  @Inject FoliatedPdf pdf;
  @Inject Exports exports;
  @Inject WorkingFiles files;
  @Inject DiskFloor disk;
  @Inject Transactions transactions;
  @Inject Audit audit;

  /** The forms in which an expediente is downloaded. */
  public enum FormatoDescarga implements Coded {
    ZIP,
    PDF
  }

  /** A null format gives a zip. */
  @Purpose(OPERATE)
  @Allow
  public Download of(ExpedienteId id, @Nullable FormatoDescarga formato) {
    WholeContents.Contents whole = contents.of(id);
    if (whole.bytes() > MOST_BYTES) {
      throw Problem.invalid(
              "formato",
              "los archivos del expediente pasan de 4 GiB; descárguelos uno a uno, o en su paquete de archivo")
          .with("limite", MOST_BYTES);
    }
    FormatoDescarga wanted = requireNonNullElse(formato, FormatoDescarga.ZIP);
    disk.requireRoomForStaff(whole.bytes() * (wanted == FormatoDescarga.PDF ? 2 : 1));
    Download made = wanted == FormatoDescarga.PDF ? pdf.of(whole) : zip(whole);
    Facts facts = facts().code("formato", wanted).number("documentos", whole.lines().size());
    try {
      transactions.run(() -> audit.record(AuditAction.EXPEDIENTE_DOWNLOADED, id, facts));
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(made.content().get());
      throw e;
    }
    return made;
  }

  private Download zip(WholeContents.Contents whole) {
    Download sheet = exports.draw(null, () -> ControlSheet.listing(whole));
    try (InputStream sheetBytes = sheet.content().get()) {
      return exports.inTurn(
          () ->
              files.of(
                  whole.expediente().numero() + ".zip",
                  "application/zip",
                  out -> {
                    ZipOutputStream zip = new ZipOutputStream(out);
                    zip.setLevel(Deflater.NO_COMPRESSION);
                    zip.putNextEntry(new ZipEntry(sheet.nombre()));
                    sheetBytes.transferTo(zip);
                    addFiles(whole, zip);
                    zip.close();
                  }));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each name starts with its line in the hoja de control. */
  private static void addFiles(WholeContents.Contents whole, ZipOutputStream zip)
      throws IOException {
    for (Foliation.Foliated line : whole.lines()) {
      StoredFile file = line.filed().file();
      if (file != null) {
        zip.putNextEntry(new ZipEntry(EntryNames.of(line.order(), nameOf(line.filed(), file))));
        try (InputStream bytes = whole.download(file).content().get()) {
          bytes.transferTo(zip);
        }
      }
    }
  }

  private static String nameOf(FiledDocument filed, StoredFile file) {
    if (filed.numero() != null) {
      return filed.numero() + " " + file.nombre();
    }
    String name = requireNonNull(filed.nombre());
    String extension =
        EXTENSION.matcher(file.nombre()).results().map(MatchResult::group).findFirst().orElse("");
    return name.endsWith(extension) ? name : name + extension;
  }
}
