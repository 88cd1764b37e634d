package co.legajo.correspondence;

import co.legajo.correspondence.answer.Dispatch;
import co.legajo.correspondence.answer.Drafting;
import co.legajo.correspondence.answer.PaperAnswers;
import co.legajo.correspondence.term.AwaitedPapers;
import co.legajo.correspondence.term.TermChanges;
import co.legajo.correspondence.term.TermNotices;
import co.legajo.correspondence.term.Withdrawals;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Routing;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.identity.StepUp;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.Set;

/** Hands each event that a user sends to whatever carries it out. */
@ApplicationScoped
public class EventHandlers {
  private static final Set<Evento> TOWARDS_DISPATCH =
      EnumSet.of(
          Evento.REDACTAR,
          Evento.SOMETER,
          Evento.APROBAR,
          Evento.FIRMAR,
          Evento.ASOCIAR,
          Evento.DESPACHAR);

  @Inject Routing routing;
  @Inject TermChanges termChanges;
  @Inject TermNotices notices;
  @Inject AwaitedPapers awaited;
  @Inject Withdrawals withdrawals;
  @Inject Drafting drafting;
  @Inject PaperAnswers paperAnswers;
  @Inject Dispatch dispatch;
  @Inject StepUp stepUp;

  void apply(Evento evento, Tramite tramite, Paso paso) {
    if (!evento.suits(tramite)) {
      throw Problem.conflict(
          "event_not_allowed",
          "La solicitud no admite ese evento "
              + (tramite.waiting() ? "mientras espera documentos." : "si no espera documentos."));
    }
    if (TOWARDS_DISPATCH.contains(evento)) {
      withdrawals.admit(evento, tramite, paso);
    }
    if (evento == Evento.FIRMAR) {
      stepUp.requireForSigning();
    }
    switch (evento) {
      case ASIGNAR -> routing.assign(tramite, paso);
      case DEVOLVER -> routing.giveBack(tramite, paso);
      case INFORMAR -> routing.inform(tramite, paso);
      case COMENTAR -> Paso.required("comentario", paso.comentario());
      case PRORROGAR -> termChanges.extend(tramite, paso);
      case REQUERIR -> termChanges.askForPapers(tramite, paso);
      case REANUDAR -> termChanges.resume(tramite, paso);
      case AMPLIAR -> termChanges.grantSecondMonth(tramite, paso);
      case DESCARTAR -> awaited.setAside(tramite, paso);
      case NOTIFICAR -> notices.record(tramite, paso);
      case DESISTIR -> withdrawals.withdraw(tramite, paso);
      case REVOCAR -> withdrawals.reverse(tramite, paso);
      case ARCHIVAR -> termChanges.archive(tramite);
      case REDACTAR -> drafting.write(tramite, paso);
      case SOMETER -> drafting.submit(tramite, paso);
      case APROBAR, FIRMAR -> drafting.pass(tramite);
      case RECHAZAR -> {
        paso.reason();
        drafting.takeBack(tramite);
      }
      case ASOCIAR -> paperAnswers.adopt(tramite, paso);
      case DESASOCIAR -> paperAnswers.takeBack(tramite, paso);
      case DESPACHAR -> dispatch.send(tramite, paso);
      default -> throw new IllegalStateException("No user sends " + evento);
    }
  }
}
