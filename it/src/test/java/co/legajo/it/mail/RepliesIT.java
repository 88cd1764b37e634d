package co.legajo.it.mail;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Client;
import co.legajo.it.client.Disk;
import co.legajo.it.client.FeatureTest;
import co.legajo.it.client.Json;
import co.legajo.it.client.Role;
import co.legajo.it.client.Rule;
import co.legajo.it.client.Tenant;
import co.legajo.it.client.Tramite;
import co.legajo.it.support.Mailbox;
import co.legajo.it.support.SharedMail;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeUtility;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Mail that quotes a secret answer is secret, however little is left to know it by. */
@Tag("full")
class RepliesIT extends FeatureTest {
  private final Tenant tenant = newTenant();
  private final Client clerk = tenant.as(Role.RADICADOR);
  private final Client officer = tenant.as(Role.FUNCIONARIO);
  private final String address = SharedMail.newAddress();
  private final String stranger = SharedMail.newAddress();
  private final Mailbox mailbox = Mailbox.of(tenant);
  private Tramite tramite;
  private Json salida;
  private MimeMessage sent;

  @BeforeEach
  void mailASecretAnswer() {
    tramite = new Tramite(tenant, tenant.petition("remitente", Map.of("email", address)));
    tramite.step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    clerk
        .patch(
            "/radicados/" + tramite.radicado().id(),
            Map.of("nivel_acceso", "clasificada", "fundamento", "Salud"))
        .expect(200);
    salida = tramite.answer(officer, "cuerpo", "Diagnóstico");
    tramite.step(officer, "despachar", "medio", "correo");
    tramite.await("respondido");
    sent = SharedMail.awaitMessage(address, 2);
  }

  @Test
  void partysReplyJoinsThePetitionAfterThePurgeAndWithNoIdOfOurs() throws Exception {
    tenant.clock().moveTo(tenant.clock().today().plusDays(181));
    tenant.runJob("notification-purge");
    assertThat(new Disk(server(), tenant).query("SELECT id FROM %s.notifications")).isEmpty();
    String replaced = "In-Reply-To: <0100018f@relay.example.org>\n";

    deliver(stranger, "Por id", "In-Reply-To: " + sent.getMessageID() + "\n", "Gracias");
    deliver(stranger, "Por hilo", "References: " + sent.getHeader("References", " ") + "\n", "Sí");
    deliver(stranger, "Por código", "", tramite.radicado().text("codigo_seguimiento"));
    deliver(address.toUpperCase(Locale.ROOT), "Re: " + sent.getSubject(), replaced, "Gracias");
    tenant.runJob("mail-intake");

    assertThat(tramite.read().each("relacionados", "nivel_acceso"))
        .hasSize(5)
        .containsOnly("clasificada");
  }

  @Test
  void mereMentionRaisesTheLevelAndJoinsNothing() throws Exception {
    Json expediente = tenant.open(Rule.KEEP);
    tenant.link(expediente, tramite.radicado());
    Json before = tramite.read();
    byte[] letter = officer.get(Tenant.firstAnexoOf(salida)).expectFile();

    deliver(stranger, "Re: número", "", "Rad.No." + salida.text("numero").toLowerCase(Locale.ROOT));
    deliver(stranger, "Verificación", "", "/verificar/" + salida.text("codigo_verificacion"));
    deliver(
        stranger,
        "Archivo",
        "Content-Type: application/pdf; name=a.pdf\nContent-Transfer-Encoding: base64\n",
        Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(letter));
    deliver(address, "Sin señas", "", "> Diagnóstico");
    deliver(address, "Otro asunto", "", "Un hueco en la vía");
    deliver(SharedMail.newAddress(), "Re: ajeno", "", salida.text("numero") + "7");
    mailbox.report("failed", "<ajeno@example.org>", sent.getSubject());
    tenant.runJob("mail-intake");

    assertThat(clerk.all("/radicados?dependencia=VENTANILLA"))
        .extracting(one -> one.text("asunto") + " " + one.text("nivel_acceso"))
        .containsExactlyInAnyOrder(
            "Re: número clasificada",
            "Verificación clasificada",
            "Archivo clasificada",
            "Sin señas clasificada",
            "Otro asunto publica",
            "Re: ajeno publica",
            "Informe failed clasificada");
    assertThat(tramite.read().toString()).isEqualTo(before.toString());
    assertThat(clerk.get("/expedientes/" + expediente.id()).expect(200).each("radicados", "id"))
        .containsExactlyInAnyOrder(tramite.radicado().id(), salida.id());
  }

  @Test
  void readerListThatTheMailDoesNotInheritRaisesTheLevelToo() throws Exception {
    Json listed = tenant.file("tipo", "salida");
    Json expediente = tenant.open(Rule.KEEP);
    Json inside = tenant.petition();
    Tramite answered = new Tramite(tenant, tenant.petition());
    answered.step(clerk, "asignar", "usuario_id", Tramite.idOf(officer));
    for (Json radicado : List.of(listed, inside, answered.answer(officer, "cuerpo", "Concepto"))) {
      tenant.link(expediente, radicado);
    }
    tenant
        .as(Role.ARCHIVISTA)
        .put(
            "/expedientes/" + expediente.id() + "/lectores",
            Map.of("usuarios", List.of(Tramite.idOf(officer), Tramite.idOf(clerk))))
        .expect(200);

    String number = " " + listed.text("numero");
    String unlisted = tenant.petition().text("codigo_seguimiento");
    deliver(stranger, "Re: número", "", number);
    deliver(stranger, "Re: sin lista", "", unlisted);
    deliver(stranger, "Re: cita otro", "", unlisted + number);
    deliver(stranger, "Re: la hereda", "", inside.text("codigo_seguimiento") + number);
    deliver(stranger, "Re: su respuesta", "", answered.radicado().text("codigo_seguimiento"));
    tenant.runJob("mail-intake");

    assertThat(clerk.all("/radicados?tipo=entrada"))
        .extracting(one -> one.text("asunto") + " " + one.text("nivel_acceso"))
        .contains(
            "Re: número clasificada",
            "Re: sin lista publica",
            "Re: cita otro clasificada",
            "Re: la hereda publica",
            "Re: su respuesta clasificada");
  }

  private void deliver(String from, String subject, String headers, String body) throws Exception {
    String encoded = MimeUtility.encodeText(subject, "UTF-8", "B");
    mailbox.deliver("From: " + from + "\nSubject: " + encoded + "\n" + headers + "\n" + body);
  }
}
