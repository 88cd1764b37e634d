package co.legajo.correspondence;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.answer.Dispatch;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.correspondence.term.AwaitedPapers;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.correspondence.tramite.Evento;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.notification.store.EstadoCorreo;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.NotificationStore;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.postal.store.Shipment.ShipmentHead;
import co.legajo.postal.store.ShipmentId;
import co.legajo.postal.store.ShipmentStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Moves a trámite by what happens to its answer: it is delivered, it comes back, or it is annulled.
 */
@ApplicationScoped
public class Deliveries implements EventConsumer {
  @Inject TramiteStore tramites;
  @Inject NotificationStore notifications;
  @Inject ShipmentStore shipments;
  @Inject TramiteLookup lookup;
  @Inject TramiteProgress progress;
  @Inject Dispatch dispatch;
  @Inject AwaitedPapers awaited;
  @Inject Deadlines deadlines;

  /** Applies a shipment that was registered before its salida became this trámite's answer. */
  void catchUp(Tramite tramite) {
    shipments
        .firstUnderWay(tramite.answer().orElseThrow().salida())
        .ifPresent(shipment -> followPost(tramite, shipment));
  }

  /**
   * An annulled salida stops being an answer, and any mail that has yet to carry it is cancelled.
   */
  void retract(Radicado annulled) {
    if (annulled.tipo() == TipoRadicado.SALIDA) {
      notifications.withhold(annulled.id());
      answeredBy(annulled.id()).forEach(tramite -> retract(tramite, annulled));
    }
  }

  @Override
  public Set<EventType> types() {
    return Set.of(
        EventType.MAIL_SETTLED, EventType.SHIPMENT_CREATED, EventType.SHIPMENT_UNDELIVERED);
  }

  @Override
  public void accept(UUID subject) {
    NotificationId mail = new NotificationId(subject);
    notifications
        .statusOf(mail)
        .ifPresent(
            status ->
                upToDate(status.radicado())
                    .forEach(tramite -> followMail(tramite, mail, status.correo())));
    shipments
        .find(new ShipmentId(subject))
        .ifPresent(
            shipment ->
                upToDate(shipment.radicadoId()).forEach(tramite -> followPost(tramite, shipment)));
  }

  private void followMail(Tramite tramite, NotificationId mail, EstadoCorreo status) {
    if (!tramite.row().wentBy(mail)) {
      return;
    }
    if (status == EstadoCorreo.ENVIADO) {
      progress.apply(tramite, Evento.ENTREGAR);
    } else if (status == EstadoCorreo.RECHAZADO) {
      reopen(tramite, "El servidor de correo rechazó la dirección.");
    }
  }

  private void followPost(Tramite tramite, ShipmentHead shipment) {
    if (shipment.estado().undelivered()) {
      if (tramite.row().wentBy(shipment.id())) {
        reopen(tramite, "El operador postal no entregó el envío.");
      }
    } else if (tramite.isIn(EstadoTramite.POR_DESPACHAR, EstadoTramite.EN_DESPACHO)
        && !awaited.anyUnreviewed(tramite)
        && !dispatch.misaddressed(tramite)) {
      OffsetDateTime posted = shipments.withHistory(shipment).historial().get(0).ts();
      dispatch.leave(tramite, posted.toInstant(), shipment.id());
      progress.apply(tramite, Evento.ENTREGAR, posted.toLocalDate());
    }
  }

  private void reopen(Tramite tramite, String cause) {
    if (tramite.isIn(
        EstadoTramite.EN_DESPACHO,
        EstadoTramite.RESPONDIDO,
        EstadoTramite.TRASLADADO,
        EstadoTramite.DESISTIDO)) {
      progress.apply(tramite, Evento.REBOTAR);
      progress.tell(
          tramite,
          TipoNotificacion.RESPUESTA_NO_ENTREGADA,
          "No llegó la respuesta al radicado",
          cause + " Despáchela de nuevo.");
    }
  }

  /** A petition that was concluded in another way, with this answer unsent, stays concluded. */
  private void retract(Tramite tramite, Radicado salida) {
    boolean sent = tramite.answer().orElseThrow().despachadoAt() != null;
    tramite.row().dropAnswer();
    tramites.save(tramite.row());
    if (sent || !tramite.request().finished()) {
      progress.apply(tramite, Evento.RETIRAR);
      progress.tell(
          tramite,
          TipoNotificacion.RESPUESTA_ANULADA,
          "Se anuló la respuesta al radicado",
          "El radicado " + salida.numero() + " fue anulado, y ya no cuenta como respuesta.");
    }
  }

  /**
   * The trámites that a salida answers, with deadlines recounted so that lateness is judged right.
   */
  private Stream<Tramite> upToDate(RadicadoId salida) {
    deadlines.lockUpToDate(tramites.answeredBy(salida));
    return answeredBy(salida);
  }

  private Stream<Tramite> answeredBy(RadicadoId salida) {
    return tramites.answeredBy(salida).stream()
        .flatMap(id -> lookup.lock(id).stream())
        .filter(
            tramite ->
                tramite.answer().filter(answer -> answer.salida().equals(salida)).isPresent());
  }
}
