package co.legajo.disposal;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.COMITE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.damage.VerifiedDownloads;
import co.legajo.disposal.store.EstadoLote;
import co.legajo.disposal.store.InstrumentStore;
import co.legajo.disposal.store.IssuedActa;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.LoteSummary;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Printout;
import co.legajo.sealing.SealedActas;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Reading lotes and the instruments that they leave. */
@Stateless
@UseCase
public class LoteReader {
  @Inject LoteStore lotes;
  @Inject InstrumentStore instruments;
  @Inject SealedActas pdfs;
  @Inject VerifiedDownloads downloads;
  @Inject LotePresenter views;
  @Inject Exports exports;
  @Inject Transactions transactions;

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE, AUDITOR})
  public Page<LoteSummary> list(@Nullable EstadoLote estado, PageRequest page) {
    return lotes.page(estado, page);
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE, AUDITOR})
  public LoteView get(LoteId id) {
    return views.forCaller(id);
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE, AUDITOR})
  public Download acta(LoteId id, boolean asPdf) {
    String name = "acta-" + lotes.summary(id).numero();
    IssuedActa acta =
        instruments
            .acta(id)
            .orElseThrow(
                () ->
                    Problem.conflict(
                        "acta_no_emitida",
                        "El acta se emite cuando termina la ejecución del lote."));
    return asPdf
        ? pdfs.download(id, name + ".pdf", Printout.MEDIA_TYPE).orElseThrow()
        : downloads.original(acta.id(), acta.json(), name + ".json", "application/json");
  }

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE, AUDITOR})
  @TransactionAttribute(NOT_SUPPORTED)
  public Download fuid(LoteId id, @Nullable FormatoExportacion formato) {
    return exports.draw(
        formato,
        () -> transactions.get(() -> views.forCaller(id).staffFuid(views.form(), formato)));
  }
}
