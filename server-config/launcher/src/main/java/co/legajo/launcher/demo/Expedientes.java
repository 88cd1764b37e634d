package co.legajo.launcher.demo;

import java.time.Year;
import java.util.List;

/** The demonstration's expedientes that are in no lote. */
record Expedientes(Demo demo, YearlyFiles yearly) {

  /** Expedientes that are never destroyed: total conservation, and human rights. */
  void planPermanent() {
    for (int yearsAgo : List.of(11, 9, 7, 5, 3, 1)) {
      Year year = demo.yearsAgo(yearsAgo);
      demo.openYearly(yearsAgo, Subserie.CONSEJO, "Actas del Consejo de Gobierno")
          .add(20, Letter.internal("Acta del Consejo de Gobierno: plan de acción " + year))
          .add(150, Letter.internal("Acta del Consejo de Gobierno: seguimiento del presupuesto"))
          .close(130);
      demo.openYearly(yearsAgo, Subserie.DECRETOS, "Decretos")
          .add(50, Letter.internal("Decreto que fija el horario de atención al público"))
          .add(250, Letter.internal("Decreto que liquida el presupuesto de " + year.plusYears(1)))
          .close(0);
    }
    demo.openYearly(11, Subserie.VICTIMAS, "Atención a víctimas")
        .under(Secrecy.CLASIFICADA)
        .add(20, Letter.petition("peticion", Party.INES, "Solicitud de ayuda humanitaria"))
        .add(3, Letter.internal("Informe de la visita al hogar solicitante"))
        .add(2, Letter.outgoing(Party.INES, "Aprobación de la ayuda humanitaria"))
        .close(275);
  }

  /** Closed expedientes: in retention, past it, and past it but held. */
  void planRetained() {
    for (int yearsAgo : List.of(4, 3, 2, 1)) {
      yearly.training(yearsAgo);
      yearly.petitions(yearsAgo);
    }
    yearly.certificates(2);
    yearly.certificates(1);
    yearly.vouchers(1);
    contract();

    yearly.training(6);
    yearly.certificates(5);
    yearly.certificates(4);
    yearly.vouchers(4);

    yearly
        .certificates(9)
        .hold(700, "Prueba pedida en un proceso judicial ficticio de nulidad electoral");
  }

  private void contract() {
    var paper = new CaseFile.Paper("hibrido", "J-14", "3", 186);
    demo.open(2200, Subserie.CONTRATOS, "Contrato de obra: cubierta de la plaza de mercado")
        .onPaper(paper)
        .document(2, "Estudios previos para la cubierta de la plaza de mercado")
        .add(
            35, Letter.incoming(Party.BUILDER, "Propuesta para la cubierta de la plaza de mercado"))
        .add(20, Letter.outgoing(Party.BUILDER, "Aceptación de la propuesta para la cubierta"))
        .document(240, "Acta de liquidación del contrato de la cubierta")
        .close(10);
  }

  /** Open expedientes, among them a reserved one, a reopened one and two that share a radicado. */
  void planOpen() {
    CaseFile works =
        demo.open(200, Subserie.CONTRATOS, "Contrato de obra: vía a la vereda La Prueba")
            .add(
                3,
                Letter.incoming(
                    Party.NEIGHBOURS, "Informe sobre el estado de la vía a la vereda La Prueba"))
            .document(30, "Estudios previos para pavimentar la vía")
            .add(45, Letter.incoming(Party.BUILDER, "Propuesta para pavimentar la vía"))
            .add(20, Letter.outgoing(Party.BUILDER, "Orden de inicio de la pavimentación"));
    demo.open(190, Subserie.PETICIONES, "Peticiones de la vereda La Prueba")
        .share(0, works)
        .add(5, Letter.outgoing(Party.NEIGHBOURS, "Respuesta sobre el estado de la vía"));
    demo.open(120, Subserie.DISCIPLINARIOS, "Indagación sobre el uso de un vehículo oficial")
        .under(Secrecy.RESERVADA)
        .add(
            0,
            Letter.petition("denuncia", Party.JULIAN, "Denuncia por el uso de un vehículo oficial"))
        .add(7, Letter.internal("Auto que abre la indagación previa"))
        .add(5, Letter.outgoing(Party.JULIAN, "Citación para ampliar la denuncia"));
    demo.open(700, Subserie.LICENCIAS, "Licencia de construcción del salón comunal")
        .add(0, Letter.incoming(Party.NEIGHBOURS, "Solicitud de licencia para el salón comunal"))
        .add(50, Letter.outgoing(Party.NEIGHBOURS, "Entrega de la licencia del salón comunal"))
        .close(30)
        .reopen(580, "La junta pidió prorrogar la licencia")
        .add(
            0,
            Letter.incoming(
                Party.NEIGHBOURS, "Solicitud de prórroga de la licencia del salón comunal"));
    demo.open(75, Subserie.CONCILIACIONES, "Conciliaciones de la cuenta del impuesto predial")
        .add(0, Letter.internal("Conciliación de la cuenta del impuesto predial"))
        .add(30, Letter.internal("Ajuste de las partidas pendientes de conciliar"));
  }

  /** A published expediente, with a classified document that the public gets redacted. */
  void planPublished() {
    demo.open(400, Subserie.CONTRATOS, "Contrato de dotación de la biblioteca")
        .document(2, "Estudios previos para dotar la biblioteca")
        .addRedacted(
            20,
            Letter.incoming(Party.BUILDER, "Propuesta con las hojas de vida del equipo"),
            "Propuesta para dotar la biblioteca, sin datos personales")
        .document(15, "Acta de liquidación del contrato de la biblioteca")
        .close(90)
        .publish(5);
  }
}
