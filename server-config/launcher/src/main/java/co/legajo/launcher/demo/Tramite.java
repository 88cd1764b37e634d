package co.legajo.launcher.demo;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Takes a radicado through its trámite. */
final class Tramite {
  private static final int SEALING_POLLS = 600;

  private final Staff staff;
  private final String path;
  private int revision;

  /** For one on which no step has been taken. */
  Tramite(Staff staff, String radicado) {
    this.staff = staff;
    this.path = "/radicados/" + radicado + "/tramite";
  }

  Tramite step(Account who, String event, Map<String, Object> data)
      throws IOException, InterruptedException {
    staff
        .as(who)
        .post(path + "/eventos", Map.of("evento", event, "revision", revision++, "datos", data));
    return this;
  }

  /** The demonstration has no mail server, so an officer hands the notice over. */
  Tramite notifyInPerson() throws IOException, InterruptedException {
    String notice = staff.as(Account.FUNCIONARIO).get(path).requiredAt("/avisos/0/id").asText();
    return step(
        Account.FUNCIONARIO,
        "notificar",
        Map.of("aviso_id", notice, "resultado", "personal", "comentario", "Firmó la copia"));
  }

  Tramite assignTo(Account officer) throws IOException, InterruptedException {
    return step(Account.RADICADOR, "asignar", Map.of("usuario_id", idOf(officer)));
  }

  Tramite submit(Map<String, Object> draft) throws IOException, InterruptedException {
    return step(Account.FUNCIONARIO, "redactar", draft)
        .step(Account.FUNCIONARIO, "someter", Map.of("firmantes", List.of(idOf(Account.JEFE))));
  }

  Tramite sign() throws IOException, InterruptedException {
    step(Account.JEFE, "firmar", Map.of());
    for (int poll = 0;
        staff.as(Account.JEFE).get(path).required("revision").asInt() < revision;
        poll++) {
      if (poll == SEALING_POLLS) {
        throw new IOException("La respuesta no se firmó: " + path);
      }
      Thread.sleep(100);
    }
    return this;
  }

  /** Archives a letter, and answers a petition with a letter that was signed on paper. */
  void settle(Letter letter, Office office) throws IOException, InterruptedException {
    Party from = letter.from();
    if (letter.petition() != null && from != null) {
      String answer =
          Letter.outgoing(from, "Respuesta: " + letter.subject())
              .under(letter.secrecy())
              .file(staff, Account.JEFE.office);
      assignTo(Account.JEFE)
          .step(Account.JEFE, "asociar", Map.of("radicado_id", answer))
          .step(Account.RADICADOR, "asignar", Map.of("dependencia", office.code))
          .step(Account.RADICADOR, "despachar", Map.of("medio", "personal"));
    } else if (letter.to() == null) {
      step(Account.RADICADOR, "archivar", Map.of());
    }
  }

  private String idOf(Account account) throws IOException, InterruptedException {
    return staff.as(account).get("/auth/me").required("id").asText();
  }
}
