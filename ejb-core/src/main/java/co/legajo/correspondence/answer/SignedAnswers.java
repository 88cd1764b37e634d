package co.legajo.correspondence.answer;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.correspondence.store.Visto;
import co.legajo.correspondence.tramite.Companions;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.kernel.store.AccountId;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** Files a signed letter as a salida, which from then on takes no more files. */
@ApplicationScoped
public class SignedAnswers {
  @Inject Drafting drafting;
  @Inject TramiteLookup lookup;
  @Inject TramiteStore tramites;
  @Inject TramiteProgress progress;
  @Inject Forwardings forwardings;
  @Inject Companions companions;
  @Inject Audit audit;

  /** Call it before the petition's request is locked. */
  public void lockFor(AnswerSigning.SignedLetter letter) {
    companions.lockForJoining(List.of(letter.petition()));
  }

  public void file(AnswerSigning.SignedLetter letter) {
    Tramite tramite = lookup.lock(letter.petition()).orElseThrow();
    Draft draft = letter.draft();
    drafting.discard(tramite, draft);
    List<FileId> files =
        Stream.concat(Stream.of(letter.pdf()), draft.archivos().stream())
            .map(StoredFile::id)
            .toList();
    Radicado salida =
        companions.file(
            tramite,
            TipoRadicado.SALIDA,
            draft.asunto(),
            draft.cuerpo(),
            draft.destinatario(),
            files);
    tramites.markSigned(salida.id());
    tramite.row().answerWith(salida.id(), draft.traslado() ? forwardings.termOf(tramite) : null);
    tramites.save(tramite.row());
    audit.record(
        AuditAction.ANSWER_SIGNED, tramite.id(), signersOf(draft).id("salida_id", salida.id()));
    progress.tell(
        tramite,
        TipoNotificacion.TAREA_ASIGNADA,
        "Despache la respuesta al radicado",
        "La respuesta quedó firmada y radicada con el número " + salida.numero() + ".");
  }

  public void reportFailure(RadicadoId petition) {
    lookup
        .lock(petition)
        .ifPresent(
            tramite ->
                progress.tellWithTurn(
                    tramite,
                    TipoNotificacion.FIRMA_FALLIDA,
                    "No se pudo firmar la respuesta al radicado",
                    "El último firmante debe firmarla de nuevo."));
  }

  private static Facts signersOf(Draft draft) {
    List<Visto> signatures = draft.cadena().stream().filter(Visto::firma).toList();
    List<AccountId> absent =
        signatures.stream()
            .filter(visto -> visto.encargadoId() != null)
            .map(Visto::usuarioId)
            .toList();
    Facts facts = facts().ids("firmantes", signatures.stream().map(Visto::actorId).toList());
    return absent.isEmpty() ? facts : facts.ids("por_ausencia_de", absent);
  }
}
