package co.legajo.casefile;

import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.print.Printout;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.FiledDocument;
import co.legajo.records.store.LinkStore;
import co.legajo.register.Attachments;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hoja de control: what an expediente holds now, in order. No copy of it is kept. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class ControlSheet {
  private static final List<Printout.Column<Line>> COLUMNS =
      List.of(
          new Printout.Column<>("N.º", 5, Line::order),
          new Printout.Column<>("Radicado", 14, line -> line.filed().numero()),
          new Printout.Column<>("Fecha", 10, line -> line.filed().created()),
          new Printout.Column<>("Incorporación", 11, line -> line.filed().incorporated()),
          new Printout.Column<>("Tipo documental", 18, line -> line.filed().tipoDocumental()),
          new Printout.Column<>(
              "Documento",
              32,
              line -> line.filed().file() == null ? null : line.filed().file().nombre()),
          new Printout.Column<>(
              "Folios",
              10,
              line -> line.last() < line.first() ? null : line.first() + " a " + line.last()));

  @Inject LinkStore links;
  @Inject Attachments attachments;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject Exports exports;
  @Inject Transactions transactions;
  @Inject Scope scope;

  private record Line(int order, FiledDocument filed, int first, int last) {}

  private record Contents(ExpedienteView expediente, List<FiledDocument> documents) {}

  @Purpose(OPERATE)
  @Allow
  public Download of(ExpedienteId id, @Nullable FormatoExportacion formato) {
    // Counting pages may take minutes, and has turns of its own.
    Listing<Line> listing = listing(id);
    return exports.draw(formato, () -> listing);
  }

  private Listing<Line> listing(ExpedienteId id) {
    Contents contents = transactions.get(() -> read(id));
    List<Line> lines = new ArrayList<>();
    int pages = 0;
    for (FiledDocument filed : contents.documents()) {
      int first = pages + 1;
      pages += filed.file() == null ? 0 : attachments.pages(filed.file());
      lines.add(new Line(lines.size() + 1, filed, first, pages));
    }
    ExpedienteView file = contents.expediente();
    List<Listing.Fact> heading =
        List.of(
            new Listing.Fact("Entidad", scope.tenant().nombre()),
            new Listing.Fact("Dependencia", file.dependencia()),
            new Listing.Fact(
                "Serie y subserie", file.codigo() + " " + file.serie() + " / " + file.subserie()),
            new Listing.Fact("Expediente", file.numero()),
            new Listing.Fact("Nombre", file.nombre()));
    return new Listing<>(
        "hoja-de-control-" + file.numero(), "Hoja de control", heading, COLUMNS, lines);
  }

  private Contents read(ExpedienteId id) {
    Contents contents = new Contents(expedienteAccess.read(id), links.documentsOf(id));
    expedienteAccess.readAll(
        contents.documents().stream().map(FiledDocument::radicado).distinct().toList());
    return contents;
  }
}
