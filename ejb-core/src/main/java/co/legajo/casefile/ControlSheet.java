package co.legajo.casefile;

import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.content.store.ExpedienteId;
import co.legajo.documents.Foliation;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.print.Printout;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hoja de control: what an expediente holds now, in order. No copy of it is kept. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class ControlSheet {
  private static final List<Printout.Column<Foliation.Foliated>> COLUMNS =
      List.of(
          new Printout.Column<>("N.º", 5, Foliation.Foliated::order),
          new Printout.Column<>("Radicado", 12, line -> line.filed().numero()),
          new Printout.Column<>("Fecha", 9, line -> line.filed().created()),
          new Printout.Column<>("Incorporación", 10, line -> line.filed().incorporated()),
          new Printout.Column<>("Tipo documental", 17, line -> line.filed().tipoDocumental()),
          new Printout.Column<>("Documento", 29, line -> line.filed().nombre()),
          new Printout.Column<>(
              "Folios", 9, line -> line.folios() == 0 ? null : line.first() + " a " + line.last()),
          new Printout.Column<>("Origen", 9, line -> line.filed().origen().label()));

  @Inject WholeContents contents;
  @Inject Exports exports;

  @Purpose(OPERATE)
  @Allow
  public Download of(ExpedienteId id, @Nullable FormatoExportacion formato) {
    // Counting pages may take minutes, and has turns of its own.
    Listing<?> listing = listing(contents.of(id));
    return exports.draw(formato, () -> listing);
  }

  static Listing<?> listing(WholeContents.Contents whole) {
    return new Listing<>(
        "hoja-de-control-" + whole.expediente().numero(),
        "Hoja de control",
        whole.heading(),
        COLUMNS,
        whole.lines());
  }
}
