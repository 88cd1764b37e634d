package co.legajo.disposal;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.disposal.store.InventoryLine;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteSummary;
import co.legajo.disposal.store.Motivo;
import co.legajo.disposal.store.Resultado;
import co.legajo.inventory.Fuid;
import co.legajo.kernel.store.Identified;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A lote with its inventory and, once it is published, its window as it stands today. {@code
 * porEliminar} counts the expedientes that an order would destroy now.
 */
public record LoteView(
    @JsonUnwrapped LoteSummary lote,
    @Nullable LocalDate plazoEfectivoHasta,
    int diasSuspendidos,
    List<LocalDate> fechasHabiles,
    List<LocalDate> fechasSuspendidas,
    int porEliminar,
    List<InventoryLine> expedientes)
    implements Identified {

  @Override
  public LoteId id() {
    return lote.id();
  }

  static List<Fuid.Entry> entries(
      List<InventoryLine> lines, Function<InventoryLine, @Nullable String> note) {
    return lines.stream()
        .map(line -> new Fuid.Entry(line.orden(), line.linea(), note.apply(line)))
        .toList();
  }

  /** The outcome as the public sees it, without the reasons. */
  static @Nullable String fate(InventoryLine line) {
    return switch (line.resultado()) {
      case PENDIENTE, FALLIDO -> null;
      case ELIMINADO -> "Eliminado";
      case OMITIDO, CANCELADO -> "Se conserva";
    };
  }

  Listing<Fuid.Entry> publicFuid(Fuid form, @Nullable FormatoExportacion formato) {
    return fuid(form, formato, LoteView::fate);
  }

  /** The list by which the paper is pulled from the shelves. */
  Listing<Fuid.Entry> staffFuid(Fuid form, @Nullable FormatoExportacion formato) {
    long kept = expedientes.stream().filter(LoteView::stays).count();
    return fuid(
        form,
        formato,
        LoteView::instruction,
        new Listing.Fact("Expedientes que se eliminan", expedientes.size() - kept),
        new Listing.Fact("Expedientes que se conservan (NO ELIMINAR)", kept));
  }

  private Listing<Fuid.Entry> fuid(
      Fuid form,
      @Nullable FormatoExportacion formato,
      Function<InventoryLine, @Nullable String> note,
      Listing.Fact... facts) {
    return form.listing(
        "fuid-" + lote.numero(),
        "Eliminación documental, lote " + lote.numero(),
        entries(expedientes, note),
        formato,
        facts);
  }

  private static boolean stays(InventoryLine line) {
    return !line.due() && line.resultado() != Resultado.ELIMINADO;
  }

  private static @Nullable String instruction(InventoryLine line) {
    if (!stays(line)) {
      return fate(line);
    }
    List<String> reasons =
        line.resultado().unfinished()
            ? line.impedimentos().stream().map(Motivo::code).toList()
            : line.motivos();
    return "NO ELIMINAR: "
        + (line.resultado() == Resultado.CANCELADO ? "lote cancelado" : Motivo.inWords(reasons));
  }
}
