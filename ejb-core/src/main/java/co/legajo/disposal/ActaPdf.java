package co.legajo.disposal;

import static java.util.Objects.requireNonNull;

import co.legajo.disposal.store.Motivo;
import co.legajo.disposal.store.Objection;
import co.legajo.print.Printout;
import co.legajo.print.Printout.Column;
import co.legajo.print.Spelling;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The acta as people read it. */
final class ActaPdf {

  private static final List<Column<Acta.Omission>> ADDENDUM =
      List.of(
          new Column<>("Expediente", 20, Acta.Omission::numero),
          new Column<>("Motivos", 40, omission -> Motivo.inWords(omission.motivos())),
          new Column<>("Copias ya destruidas", 40, ActaPdf::alreadyGone));

  private static final Map<String, String> COPIES =
      Map.ofEntries(
          Map.entry("anexos", "Anexos"),
          Map.entry("anexos_de_borradores", "Anexos de borradores"),
          Map.entry("avisos", "Avisos a peticionarios"),
          Map.entry("envios", "Envíos postales"),
          Map.entry("huerfanos", "Huérfanos de una restauración"),
          Map.entry("listados_publicos", "Listados públicos"),
          Map.entry("metadatos_aip", "Descripciones de paquetes de preservación"),
          Map.entry("preservacion", "Copias de preservación"),
          Map.entry("versiones_publicas", "Versiones públicas"));

  private ActaPdf() {}

  static Printout of(ActaIssuing.Draft draft, String jsonSha256) {
    Acta acta = draft.acta();
    Map<String, String> people = draft.people();
    String title = "Acta de eliminación documental del lote " + acta.lote();
    Acta.PublicidadPrevia publicity = acta.publicidadPrevia();
    Acta.PaperDestruction paper = acta.destruccionPapel();
    Printout pdf =
        new Printout(title, Printout.LANDSCAPE)
            .paragraph(acta.entidad())
            .title(title)
            .field("Fecha", Spelling.of(acta.fecha()))
            .field("Expedientes eliminados", acta.resultados().eliminados())
            .field("Expedientes omitidos", acta.resultados().omitidos())
            .heading("Decisiones")
            .field("Acta del comité", acta.decisionComite().actaComite())
            .field(
                "Propuesta de " + people.get(acta.propuesta().usuario()),
                Spelling.of(acta.propuesta().fecha()))
            .field(
                "Aval de " + people.get(acta.decisionComite().aval().usuario()),
                Spelling.of(acta.decisionComite().aval().fecha()))
            .field(
                "Orden de " + people.get(acta.orden().usuario()), Spelling.of(acta.orden().fecha()))
            .heading("Publicidad previa")
            .field("Publicación del inventario", Spelling.of(publicity.publicadoAt()))
            .field("Días hábiles de oposición", publicity.diasHabiles())
            .field("Norma que permite ese plazo", publicity.normaPlazo())
            .field("Plazo anunciado", Spelling.of(publicity.publicadoHasta()))
            .field(
                "Días hábiles en que no se pudo presentar oposición",
                publicity.diasPlazoInterrumpido())
            .field("Plazo efectivo", Spelling.of(publicity.plazoOposicionEfectivoHasta()))
            .field("Oposiciones", acta.oposiciones().size())
            .heading("Método")
            .paragraph(acta.metodoBorrado());
    if (paper != null) {
      pdf.field("Destrucción del papel", paper.metodo()).field("Responsable", paper.responsable());
    }
    pdf.heading("Copias que esta eliminación no alcanza");
    requireNonNull(acta.fueraDeAlcance()).forEach(pdf::paragraph);
    if (!acta.oposiciones().isEmpty()) {
      pdf.heading("Oposiciones");
      for (Acta.Objection objection : acta.oposiciones()) {
        pdf.field("Oposición " + objection.numero(), objection.estado().inWords());
        Objection.fates(objection.seConservan(), objection.seEliminan()).forEach(pdf::paragraph);
        pdf.field("Respuesta del comité", objection.respuesta());
      }
    }
    pdf.heading("Inventario").table(draft.inventory(), draft.form().printedColumns());
    if (!acta.addendum().isEmpty()) {
      pdf.heading("Addendum: expedientes que no se eliminaron").table(acta.addendum(), ADDENDUM);
    }
    return pdf.heading("Firma").field("Huella SHA-256 de esta acta en JSON", jsonSha256);
  }

  private static String alreadyGone(Acta.Omission omission) {
    StringJoiner kinds = new StringJoiner(", ").setEmptyValue("ninguna");
    omission.yaDestruido().forEach((kind, count) -> kinds.add(nameOf(kind) + ": " + count));
    return kinds.toString();
  }

  /** The other kinds are plain words already. */
  private static String nameOf(String kind) {
    return COPIES.getOrDefault(
        kind, Character.toUpperCase(kind.charAt(0)) + kind.substring(1).replace('_', ' '));
  }
}
