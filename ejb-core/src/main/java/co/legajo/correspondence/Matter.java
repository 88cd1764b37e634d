package co.legajo.correspondence;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.correspondence.store.Tramite;
import co.legajo.filing.store.Radicado;
import co.legajo.flow.store.Request;
import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import java.util.List;

/** A radicado with its request and its trámite; {@code office} had it when it was read. */
record Matter(Radicado radicado, Dependencia office, Request request, Tramite tramite) {
  RadicadoId id() {
    return radicado.id();
  }

  EstadoTramite estado() {
    return Coded.parse(EstadoTramite.class, request.state());
  }

  boolean isIn(EstadoTramite... states) {
    return List.of(states).contains(estado());
  }

  /** Whether its term is stopped for papers, also while an act of withdrawal is on its way. */
  boolean waiting() {
    return waits(radicado);
  }

  static boolean waits(Radicado radicado) {
    return radicado.tipoPeticion() != null && radicado.vence() == null;
  }

  static Problem noTerm() {
    return Problem.conflict("sin_plazo", "El radicado no es una petición, y no tiene plazo.");
  }

  Message message(TipoNotificacion tipo, String subject, String text) {
    return new Message(tipo, id(), subject + " " + radicado.numero(), text);
  }
}
