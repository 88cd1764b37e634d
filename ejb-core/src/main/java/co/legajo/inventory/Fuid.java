package co.legajo.inventory;

import static java.util.Objects.requireNonNullElse;

import co.legajo.inventory.store.FuidLine;
import co.legajo.kernel.print.Listing;
import co.legajo.kernel.print.Printout;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The formato único de inventario documental. Its headings are among those that are imported. */
public final class Fuid {
  private static final String NO_DATE = "S.F.";

  private Fuid() {}

  /** A line with its place in the inventory, and any remark on it. */
  public record Entry(int orden, FuidLine line, @Nullable String notas) {}

  public static Listing<Entry> of(
      String name, String entidad, String objeto, Iterable<Entry> entries) {
    return new Listing<>(
        name,
        "Formato único de inventario documental",
        List.of(
            new Listing.Fact("Entidad productora", entidad), new Listing.Fact("Objeto", objeto)),
        columns(),
        entries);
  }

  public static List<Printout.Column<Entry>> columns() {
    return List.of(
        new Printout.Column<>("Orden", 5, Entry::orden),
        column("Expediente", 11, FuidLine::numero),
        column("Oficina", 6, FuidLine::dependencia),
        column("Código", 6, FuidLine::codigo),
        column(
            "Serie y subserie",
            13,
            line ->
                line.serie().equals(line.subserie())
                    ? line.serie()
                    : line.serie() + " / " + line.subserie()),
        column("Unidad documental", 14, FuidLine::nombre),
        column("Fecha inicial", 8, line -> requireNonNullElse(line.fechaInicial(), NO_DATE)),
        column("Fecha final", 8, line -> requireNonNullElse(line.fechaFinal(), NO_DATE)),
        column("Soporte", 7, FuidLine::soporte),
        column("Caja", 4, FuidLine::caja),
        column("Carpeta", 6, FuidLine::carpeta),
        column("Folios", 5, FuidLine::folios),
        new Printout.Column<>("Notas", 7, Entry::notas));
  }

  private static Printout.Column<Entry> column(
      String heading, int percent, Function<FuidLine, @Nullable Object> value) {
    return new Printout.Column<>(heading, percent, entry -> value.apply(entry.line()));
  }
}
