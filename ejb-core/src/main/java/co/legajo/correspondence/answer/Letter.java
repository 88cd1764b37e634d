package co.legajo.correspondence.answer;

import co.legajo.content.store.StoredFile;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.Visto;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.kernel.Dates;
import co.legajo.print.Printout;
import co.legajo.records.store.Party;
import java.time.LocalDate;
import java.util.List;

/** An answer as it is printed. It cannot show its own number, which is given once it is signed. */
public final class Letter {
  /**
   * Ley 1437 de 2011, arts. 17, 67 and 76: the act must name its appeal, before whom and by when.
   */
  private static final String WITHDRAWAL =
      """
      Se decreta el desistimiento tácito de la petición y el archivo del expediente, conforme al \
      artículo 17 de la Ley 1437 de 2011.
      Contra este acto solo procede el recurso de reposición, ante quien lo firma, dentro de los \
      diez días hábiles siguientes a su notificación.
      La solicitud puede presentarse de nuevo con el lleno de los requisitos legales.\
      """;

  private Letter() {}

  static Printout of(String entidad, Tramite tramite, Draft draft, LocalDate today) {
    Printout letter =
        new Printout(draft.asunto(), Printout.LETTER)
            .title(entidad)
            .paragraph(tramite.office().nombre())
            .paragraph(Dates.inWords(today));
    Party to = draft.destinatario();
    if (to != null) {
      letter.heading("Destinatario");
      to.lines().forEach(letter::paragraph);
    }
    letter
        .heading("Asunto: " + draft.asunto())
        .field(
            draft.traslado()
                ? "Traslada el radicado"
                : draft.desistimiento() ? "Decide sobre el radicado" : "Responde al radicado",
            tramite.radicado().numero() + ", del " + Dates.inWords(tramite.radicado().date()))
        .prose(draft.cuerpo());
    if (draft.desistimiento()) {
      letter.heading("Decisión").prose(WITHDRAWAL);
    }
    if (draft.cadena().isEmpty() || draft.pending().isPresent()) {
      letter.heading("BORRADOR: no ha sido firmado");
    }
    for (Visto visto : draft.cadena()) {
      if (visto.firma() && visto.vistoAt() != null) {
        signature(letter, visto);
      }
    }
    draft.cadena().stream()
        .filter(visto -> !visto.firma())
        .forEach(visto -> letter.field("Aprobó " + visto.actor(), visto.vistoAt()));
    if (!draft.archivos().isEmpty()) {
      letter
          .heading("Anexos")
          .table(
              draft.archivos(),
              List.of(
                  new Printout.Column<>("Nombre", 35, StoredFile::nombre),
                  new Printout.Column<>("SHA-256", 65, StoredFile::sha256)));
    }
    return letter;
  }

  private static void signature(Printout letter, Visto visto) {
    letter.heading(visto.actor());
    boolean standIn = visto.encargado() != null;
    if (visto.cargo() != null) {
      letter.paragraph(visto.cargo() + (standIn ? " (E)" : ""));
    }
    if (standIn) {
      letter.field("Por ausencia de", visto.nombre());
    }
    letter.field("Firmado electrónicamente", visto.vistoAt());
  }
}
