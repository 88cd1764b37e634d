package co.legajo.launcher.demo;

import java.util.List;

/**
 * The expedientes that the entity opens every February and closes before the year ends. Each call
 * opens one, so no two topics may ask for the same kind and year.
 */
record YearlyFiles(Demo demo) {
  private static final List<String> COURSES =
      List.of(
          "atención al ciudadano",
          "gestión documental",
          "contratación",
          "primeros auxilios",
          "lenguaje claro");
  private static final List<String> NEEDS =
      List.of(
          "reparación del alumbrado del parque",
          "poda de los árboles de la plaza",
          "señalización de la zona escolar",
          "limpieza de la quebrada");
  private static final List<Party> RESIDENTS =
      List.of(Party.LUCIA, Party.MATEO, Party.INES, Party.JULIAN);

  /** Eliminated after 5 years. */
  CaseFile training(int yearsAgo) {
    String course = "curso de " + pick(COURSES, yearsAgo);
    return demo.openYearly(yearsAgo, Subserie.CAPACITACION, "Programa de capacitación")
        .add(20, Letter.incoming(Party.SCHOOL, "Oferta de un " + course))
        .add(30, Letter.outgoing(Party.SCHOOL, "Inscripción de servidores en el " + course))
        .add(120, Letter.internal("Informe de asistencia al " + course))
        .close(130);
  }

  /** Classified; eliminated after 3 years. */
  CaseFile certificates(int yearsAgo) {
    Party resident = pick(RESIDENTS, yearsAgo);
    return demo.openYearly(yearsAgo, Subserie.RESIDENCIA, "Certificados de residencia")
        .under(Secrecy.CLASIFICADA)
        .add(50, Letter.petition("peticion", resident, "Solicitud de certificado de residencia"))
        .add(8, Letter.outgoing(resident, "Entrega del certificado de residencia"))
        .close(242);
  }

  /** On paper; eliminated after 3 years. */
  CaseFile vouchers(int yearsAgo) {
    var paper =
        new CaseFile.Paper("papel", "A-" + demo.yearsAgo(yearsAgo), "1", 120 + 7 * yearsAgo);
    return demo.openYearly(yearsAgo, Subserie.ALMACEN, "Comprobantes de egreso de almacén")
        .onPaper(paper)
        .close(300);
  }

  /** Sampled after 5 years. */
  CaseFile petitions(int yearsAgo) {
    Party resident = pick(RESIDENTS, yearsAgo + 1);
    String need = pick(NEEDS, yearsAgo);
    return demo.openYearly(yearsAgo, Subserie.PETICIONES, "Peticiones ciudadanas")
        .add(170, Letter.petition("peticion", resident, "Solicitud de " + need))
        .add(12, Letter.outgoing(resident, "Respuesta a la solicitud de " + need))
        .close(118);
  }

  private static <T> T pick(List<T> choices, int turn) {
    return choices.get(turn % choices.size());
  }
}
