package co.legajo.launcher.demo;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A communication, with the PDF that goes with it. */
record Letter(
    String tipo,
    String subject,
    @Nullable Party from,
    @Nullable Party to,
    @Nullable String petition,
    Secrecy secrecy) {

  private record NewRadicado(
      String tipo,
      String asunto,
      String dependencia,
      @Nullable Party remitente,
      @Nullable Party destinatario,
      @Nullable String tipoPeticion,
      String nivelAcceso,
      @Nullable String fundamento,
      List<String> archivos,
      String tipoDocumental) {}

  static Letter incoming(Party from, String subject) {
    return new Letter("entrada", subject, from, null, null, Secrecy.PUBLICA);
  }

  static Letter petition(String kind, Party from, String subject) {
    return new Letter("entrada", subject, from, null, kind, Secrecy.PUBLICA);
  }

  static Letter outgoing(Party to, String subject) {
    return new Letter("salida", subject, null, to, null, Secrecy.PUBLICA);
  }

  static Letter internal(String subject) {
    return new Letter("interno", subject, null, null, null, Secrecy.PUBLICA);
  }

  Letter under(Secrecy level) {
    return new Letter(tipo, subject, from, to, petition, level);
  }

  /** Plans its filing for an office. */
  void plan(Demo demo, int daysAgo, Office office) {
    demo.onDaysAgo(daysAgo, () -> file(demo.staff(), office));
  }

  /** Files it for an office, and gives the radicado's id. */
  String file(Staff staff, Office office) {
    Session clerk = staff.as(Account.RADICADOR);
    String file =
        clerk.uploadPdf(
            "documento-ficticio.pdf",
            "DOCUMENTO FICTICIO, SIN VALIDEZ",
            DemoEntity.NAME,
            "De: " + (from == null ? office.title : from.nombre()),
            "Para: " + (to == null ? office.title : to.nombre()),
            "Asunto: " + subject,
            "Las personas, las organizaciones y los hechos de este documento son inventados.");
    return clerk.create(
        "/radicados",
        new NewRadicado(
            tipo,
            subject + " (ficticio)",
            office.code,
            from,
            to,
            petition,
            secrecy.code(),
            secrecy.ground,
            List.of(file),
            from == null && to == null ? "Documento interno" : "Comunicación oficial"));
  }
}
