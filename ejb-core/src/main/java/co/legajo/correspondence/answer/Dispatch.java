package co.legajo.correspondence.answer;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.TramiteRow;
import co.legajo.correspondence.tramite.Medio;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.correspondence.tramite.TramiteLookup;
import co.legajo.correspondence.tramite.TramiteProgress;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Notifier;
import co.legajo.notification.Smtp;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.NotificationId;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.register.EntityUrls;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Sends a numbered answer. A petition is answered on the day that its answer leaves. */
@ApplicationScoped
public class Dispatch {
  @Inject OfficialAnswers answers;
  @Inject TramiteLookup lookup;
  @Inject BusinessClock clock;
  @Inject CompanionStore companionStore;
  @Inject TramiteProgress progress;
  @Inject Notifier notifier;
  @Inject Smtp smtp;
  @Inject EntityUrls portal;

  @Inject
  @ConfigProperty(name = "legajo.limit.mail.bytes", defaultValue = "15728640")
  long mailLimit;

  public void send(Tramite tramite, Paso paso) {
    Medio medio = Paso.required("medio", paso.medio());
    TramiteRow.Answer answer = tramite.answer().orElseThrow();
    Radicado salida = lookup.radicado(answer.salida());
    if (medio != Medio.CORREO && paso.email() != null) {
      throw Problem.invalid("email", "solo se admite con el medio correo");
    }
    Radicado petition = tramite.radicado();
    if (medio == Medio.PORTAL && !answers.fitsPortal(petition, answer.forwards())) {
      throw Problem.invalid(
          "medio", "el portal solo sirve para responder a quien tiene un código de seguimiento");
    }
    if (misaddressed(tramite)) {
      throw Problem.conflict(
          "respuesta_de_otra_persona",
          "El destinatario de la salida no es quien presentó la solicitud. Asocie otra, o corríjalo.");
    }
    OfficialAnswers.Content official = answers.choose(petition, salida, paso.archivos());
    if (medio != Medio.PERSONAL && official.anexos().isEmpty()) {
      throw Problem.invalid(
          "archivos", "no hay nada que enviar: anexe a la salida el oficio firmado");
    }
    if (medio == Medio.PORTAL) {
      announceInPortal(tramite);
    }
    leave(
        tramite,
        clock.instant(),
        medio == Medio.CORREO ? mail(tramite, salida, answer.forwards(), paso.email()) : null);
  }

  public boolean misaddressed(Tramite tramite) {
    TramiteRow.Answer answer = tramite.answer().orElseThrow();
    return answers.misaddressed(
        tramite.radicado(), lookup.unchecked(answer.salida()), answer.forwards());
  }

  /** {@code carrier} is the mail or the shipment that takes it, if any. */
  public void leave(Tramite tramite, Instant when, @Nullable Identifier carrier) {
    TramiteRow.Answer answer = tramite.answer().orElseThrow();
    tramite.row().dispatch(when, carrier);
    if (answer.forwards() && answer.despachadoAt() == null) {
      copyToPetitioner(tramite, answer.salida());
    }
  }

  /**
   * A forwarding carries the petition and its papers, all of which the caller must be able to read.
   */
  private NotificationId mail(
      Tramite tramite, Radicado salida, boolean forwards, @Nullable String typed) {
    if (!smtp.configured()) {
      throw Problem.conflict(
          "correo_no_configurado", "Esta instalación no tiene servidor de correo: use otro medio.");
    }
    String address =
        Paso.required(
            "email",
            Optional.ofNullable(typed)
                .filter(email -> !email.isBlank())
                .or(() -> answers.address(tramite.radicado(), salida, forwards))
                .orElse(null));
    List<Radicado> carried =
        forwards
            ? Stream.concat(
                    Stream.of(tramite.radicado()),
                    companionStore.papersOf(tramite.id()).stream().map(lookup::radicado))
                .toList()
            : List.of();
    OfficialAnswers.Content official = answers.of(tramite.radicado(), salida);
    List<Anexo> files =
        Stream.concat(
                official.anexos().stream(),
                carried.stream().flatMap(radicado -> radicado.anexos().stream()))
            .toList();
    if (files.stream().mapToLong(Anexo::tamano).sum() > mailLimit) {
      throw Problem.invalid(
          "medio", "los archivos superan el límite de " + mailLimit + " bytes de un correo");
    }
    String text =
        "Enviamos la comunicación "
            + salida.numero()
            + (forwards
                ? ", que traslada el radicado "
                : tramite.waiting()
                    ? ", que decreta el desistimiento del radicado "
                    : ", que responde al radicado ")
            + tramite.radicado().numero()
            + ".\nVerifíquela en "
            + portal.verification(salida)
            + "\n\n"
            + requireNonNullElse(official.texto(), "")
            + carried.stream().map(Dispatch::quote).collect(Collectors.joining());
    return notifier.official(
        address,
        new Message(
            TipoNotificacion.COMUNICACION_OFICIAL,
            salida.id(),
            official.asunto() + " (" + salida.numero() + ")",
            text),
        files.stream().map(Anexo::id).toList());
  }

  /**
   * Says that the answer is in the portal. It quotes none of it: reading it takes the tracking
   * code.
   */
  private void announceInPortal(Tramite tramite) {
    notifier.toAddress(
        tramite.radicado().remitente(),
        tramite.message(
            TipoNotificacion.RESPUESTA_DISPONIBLE,
            "Ya puede leer nuestra decisión sobre el radicado",
            "Decidimos sobre su solicitud. Lea la respuesta con su código de seguimiento en "
                + portal.tracking()));
  }

  /**
   * Ley 1437 de 2011, art. 21. If the copy cannot be mailed, the responsable is asked to send it.
   */
  private void copyToPetitioner(Tramite tramite, RadicadoId forwarding) {
    Radicado salida = lookup.unchecked(forwarding);
    Party petitioner = tramite.radicado().remitente();
    String address = petitioner == null ? null : petitioner.email();
    List<Anexo> letter = answers.of(tramite.radicado(), salida).anexos().stream().limit(1).toList();
    if (address == null
        || address.isBlank()
        || !smtp.configured()
        || letter.isEmpty()
        || letter.stream().anyMatch(anexo -> anexo.tamano() > mailLimit)) {
      progress.tell(
          tramite,
          TipoNotificacion.COPIA_POR_ENVIAR,
          "Envíe al peticionario la copia del traslado del radicado",
          "La copia del oficio "
              + salida.numero()
              + " no se le puede enviar por correo electrónico.");
      return;
    }
    notifier.official(
        address,
        new Message(
            TipoNotificacion.TRASLADO,
            salida.id(),
            "Traslado del radicado " + tramite.radicado().numero(),
            "Trasladamos su solicitud a la autoridad competente con el oficio "
                + salida.numero()
                + ", del que le enviamos copia."),
        letter.stream().map(Anexo::id).toList());
  }

  private static String quote(Radicado forwarded) {
    Party sender = forwarded.remitente();
    return "\n\nRadicado trasladado "
        + forwarded.numero()
        + "\n"
        + (sender == null ? "Anónimo" : String.join(", ", sender.lines()))
        + "\n"
        + forwarded.asunto()
        + "\n"
        + requireNonNullElse(forwarded.descripcion(), "");
  }
}
