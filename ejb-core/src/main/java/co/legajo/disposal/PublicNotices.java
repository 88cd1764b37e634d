package co.legajo.disposal;

import static co.legajo.kernel.Intent.PUBLIC_READ;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.EstadoLote;
import co.legajo.disposal.store.InventoryLine;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.LoteSummary;
import co.legajo.disposal.store.Publication;
import co.legajo.disposal.store.Resultado;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.inventory.Fuid;
import co.legajo.inventory.store.FuidLine;
import co.legajo.kernel.Anonymous;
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
import co.legajo.records.store.Soporte;
import co.legajo.tenant.Transactions;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The public notices of elimination. They stay up, also while the entity is suspended. */
@Stateless
@UseCase
public class PublicNotices {
  @Inject LoteStore lotes;
  @Inject ObjectionWindowCalculator windows;
  @Inject LotePresenter views;
  @Inject InventoryStore inventory;
  @Inject DependenciaStore offices;
  @Inject PublishedFiles published;
  @Inject Transactions transactions;
  @Inject Scope scope;

  /** That a lote was published, and until when anyone may object. */
  public record Notice(
      LoteId id,
      String entidad,
      String numero,
      EstadoLote estado,
      OffsetDateTime publicadoAt,
      LocalDate publicadoHasta,
      @Nullable String normaPlazo,
      LocalDate plazoEfectivoHasta,
      int diasSuspendidos) {}

  /** A notice with its inventory. */
  public record NoticeDetail(@JsonUnwrapped Notice notice, List<PublicLine> inventario) {}

  /** An expediente as the public sees it: a restricted title is masked, and no reason is given. */
  public record PublicLine(
      ExpedienteId id,
      int orden,
      String numero,
      String dependencia,
      String nombreDependencia,
      String codigo,
      String serie,
      String subserie,
      String nombre,
      @Nullable LocalDate fechaInicial,
      @Nullable LocalDate fechaFinal,
      Soporte soporte,
      @Nullable String caja,
      @Nullable String carpeta,
      int folios,
      Resultado resultado) {

    static PublicLine of(InventoryLine line, Map<String, String> officeNames) {
      FuidLine file = line.linea();
      return new PublicLine(
          line.id(),
          line.orden(),
          file.numero(),
          file.dependencia(),
          officeNames.getOrDefault(file.dependencia(), file.dependencia()),
          file.codigo(),
          file.serie(),
          file.subserie(),
          file.nombre(),
          file.fechaInicial(),
          file.fechaFinal(),
          file.soporte(),
          file.caja(),
          file.carpeta(),
          file.folios(),
          line.resultado());
    }
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  public Page<Notice> list(TenantSlug tenant, PageRequest page) {
    Function<Publication, ObjectionWindow> today = windows.today();
    return lotes.everPublished(page).map(lote -> notice(lote, today));
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  public NoticeDetail get(TenantSlug tenant, LoteId id) {
    Map<String, String> officeNames = offices.names();
    return new NoticeDetail(
        notice(lotes.summary(id), windows.today()),
        inventory.publicLines(id).stream().map(line -> PublicLine.of(line, officeNames)).toList());
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  @TransactionAttribute(NOT_SUPPORTED)
  public Download fuid(TenantSlug tenant, LoteId id, @Nullable FormatoExportacion formato) {
    return published.serve(formato, () -> publicInventory(id, formato));
  }

  private PublishedFiles.Edition<Fuid.Entry> publicInventory(
      LoteId id, @Nullable FormatoExportacion formato) {
    LoteView view = transactions.get(() -> views.forPublic(id));
    if (view.lote().publication().isEmpty()) {
      throw Problem.notFound();
    }
    // An inventory is kept forever, so no destruction has to find this file.
    return new PublishedFiles.Edition<>(
        "lote " + id.value(),
        view.publicFuid(transactions.get(views::form), formato),
        entry -> Optional.empty());
  }

  private Notice notice(LoteSummary lote, Function<Publication, ObjectionWindow> windowOf) {
    Publication publication = lote.publication().orElseThrow(Problem::notFound);
    ObjectionWindow window = windowOf.apply(publication);
    return new Notice(
        lote.id(),
        scope.tenant().nombre(),
        lote.numero(),
        lote.estado(),
        requireNonNull(lote.publicadoAt()),
        publication.until(),
        lote.normaPlazo(),
        window.until(),
        window.lostDays());
  }
}
