package co.legajo.publication;

import static co.legajo.kernel.Intent.PUBLIC_READ;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.Anonymous;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.listings.PublishedFiles;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.print.Printout.Column;
import co.legajo.publication.store.RestrictedEntry;
import co.legajo.publication.store.RestrictedIndexStore;
import co.legajo.publication.store.RestrictedIndexStore.Line;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The public index of classified and reserved information (Ley 1712 de 2014, art. 20). */
@Stateless
@UseCase
public class RestrictedIndex {
  private static final int MOST_ROWS = 20_000;

  private static final List<Column<Line>> COLUMNS =
      List.of(
          column("Clase", 6, RestrictedEntry::clase),
          column("Número", 9, RestrictedEntry::numero),
          column("Denominación", 15, RestrictedEntry::denominacion),
          column("Dependencia", 12, RestrictedEntry::nombreDependencia),
          column("Fecha", 6, RestrictedEntry::fecha),
          column("Calificación", 6, RestrictedEntry::nivelAcceso),
          column("Fundamento", 20, RestrictedEntry::fundamento),
          column("Reserva hasta", 6, RestrictedEntry::reservaHasta),
          column("Acto", 10, entry -> entry.acto() == null ? null : entry.acto().value()),
          column("Fecha de calificación", 6, RestrictedEntry::fechaCalificacion),
          column("Excepción", 4, entry -> entry.versionPublica() ? "parcial" : "total"));

  @Inject RestrictedIndexStore index;
  @Inject PublishedFiles published;
  @Inject Transactions transactions;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Purpose(PUBLIC_READ)
  @Anonymous
  public Page<RestrictedEntry> list(TenantSlug tenant, @Nullable Integer anio, PageRequest page) {
    return index.page(anio, page, clock.today()).map(Line::entry);
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  @TransactionAttribute(NOT_SUPPORTED)
  public Download workbook(TenantSlug tenant, @Nullable Integer anio) {
    return published.serve(FormatoExportacion.XLSX, () -> edition(anio));
  }

  /** All the years with no entry share one workbook, so that asking for more stores no more. */
  private PublishedFiles.Edition<Line> edition(@Nullable Integer anio) {
    LocalDate today = clock.today();
    int rows = transactions.get(() -> index.count(MOST_ROWS + 1, anio, today));
    if (rows > MOST_ROWS) {
      throw Problem.invalid(
          "anio", "el libro admite hasta " + MOST_ROWS + " filas; pida un año, o la lista en JSON");
    }
    Object year = anio == null ? "Todos" : rows == 0 ? "Sin registros en el año pedido" : anio;
    return new PublishedFiles.Edition<>(
        "índice " + year,
        new Listing<>(
            "informacion-clasificada-y-reservada",
            "Índice de información clasificada y reservada",
            List.of(
                new Listing.Fact("Entidad", scope.tenant().nombre()),
                new Listing.Fact("Año", year),
                new Listing.Fact("Fecha de corte", clock.today())),
            COLUMNS,
            Page.through(
                Listing.ROWS_IN_MEMORY,
                page -> transactions.get(() -> index.page(anio, page, today)))),
        line -> Optional.of(line.record()));
  }

  private static Column<Line> column(
      String heading, int percent, Function<RestrictedEntry, @Nullable Object> value) {
    return new Column<>(heading, percent, line -> value.apply(line.entry()));
  }
}
