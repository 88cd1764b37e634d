package co.legajo.sealing;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.records.RadicadoAccess;
import co.legajo.register.Attachments;
import co.legajo.sealing.store.AnswerRenewalStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** Serves the renewals of an answer to whoever may read the answer. */
@Stateless
@UseCase
public class RenewedSignatureReader {
  @Inject AnswerRenewalStore renewals;
  @Inject RadicadoAccess radicadoAccess;
  @Inject Attachments attachments;

  @Purpose(OPERATE)
  @Allow
  public Page<AnswerRenewalStore.RenewedSignature> list(RadicadoId id) {
    radicadoAccess.read(id);
    return Page.whole(renewals.renewedIn(id));
  }

  @Purpose(OPERATE)
  @Allow
  public Download latest(RadicadoId id, FileId anexo) {
    radicadoAccess.read(id);
    return renewals
        .latest(anexo)
        .filter(last -> last.radicado().equals(id) && last.renewal() > 0)
        .map(last -> attachments.download(last.file()))
        .orElseThrow(Problem::notFound);
  }
}
