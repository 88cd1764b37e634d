package co.legajo.correspondence.answer;

import co.legajo.content.UploadIntake;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.Visto;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Problem;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.Signatures;
import co.legajo.tenant.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;

/** Turns a draft that everyone has approved and signed into a PDF with the entity's signature. */
@ApplicationScoped
public class AnswerSigning {

  @Inject TramiteLookup lookup;
  @Inject Drafting drafting;
  @Inject UploadIntake intake;
  @Inject Signatures signatures;
  @Inject Transactions transactions;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /**
   * {@code pdf} is a temporary upload until {@link SignedAnswers} files it, and is swept otherwise.
   */
  public record SignedLetter(RadicadoId petition, Draft draft, StoredFile pdf) {}

  /** Slow, so call it outside any transaction. It is safe to repeat. */
  public SignedLetter sign(RadicadoId id) {
    Tramite tramite = transactions.get(() -> lookup.inForce(id).orElseThrow(Problem::notFound));
    Draft draft = transactions.get(() -> drafting.draftOf(tramite));
    SealedBytes signed =
        signatures.sealPdf(
            Letter.of(scope.tenant().nombre(), tramite, draft, clock.today()),
            draft.cadena().stream().filter(Visto::firma).map(Visto::actor).toList());
    StoredFile pdf =
        intake.keep(
            (draft.traslado()
                    ? "traslado-"
                    : draft.desistimiento() ? "desistimiento-" : "respuesta-")
                + tramite.radicado().numero()
                + ".pdf",
            new ByteArrayInputStream(signed.bytes().value()));
    return new SignedLetter(id, draft, pdf);
  }
}
