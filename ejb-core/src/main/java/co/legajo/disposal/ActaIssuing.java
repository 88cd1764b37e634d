package co.legajo.disposal;

import co.legajo.disposal.store.ActaId;
import co.legajo.disposal.store.InstrumentStore;
import co.legajo.disposal.store.IssuedActa;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.inventory.Fuid;
import co.legajo.kernel.Scope;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Uuids;
import co.legajo.sealing.SealedActas;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.Signatures;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;

/** Issues the acta of an executed lote, and has it locked in the WORM store. */
@ApplicationScoped
public class ActaIssuing {
  @Inject LotePresenter views;
  @Inject LoteStore lotes;
  @Inject InstrumentStore instruments;
  @Inject SealedActas pdfs;
  @Inject ObjectionStore objections;
  @Inject Signatures signatures;
  @Inject WormArchiver archiver;
  @Inject Scope scope;

  /** An acta, with the inventory and the names that its PDF prints. */
  record Draft(Acta acta, List<Fuid.Entry> inventory, Fuid form, Map<String, String> people) {}

  /** An acta that is signed, and not yet issued. The PDF bears the hash of the JSON. */
  record Signed(IssuedActa acta, SealedBytes pdf) {}

  Draft draft(LoteId lote, OffsetDateTime date) {
    LoteView view = views.forPublic(lote);
    Acta acta =
        Acta.of(
            new ActaId(Uuids.next()), scope.tenant().nombre(), date, view, objections.all(lote));
    return new Draft(
        acta,
        LoteView.entries(view.expedientes(), LoteView::fate),
        views.form(),
        lotes.people(lote));
  }

  /** Call it in no transaction. */
  Signed sign(Draft draft) {
    Acta acta = draft.acta();
    byte[] json = Json.writeCamelCase(acta);
    return new Signed(
        new IssuedActa(acta.id(), new Bytes(json)),
        signatures.sealPdf(ActaPdf.of(draft, Sha256.of(json))));
  }

  void issue(LoteId lote, Signed signed) {
    instruments.add(lote, signed.acta());
    archiver.announce(WormKind.ACTA, lote, signed.acta().id(), signed.acta().json());
    pdfs.issue(lote, signed.pdf());
  }
}
