package co.legajo.casefile;

import co.legajo.casefile.store.LoanStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.DocumentoStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** An expediente cannot be made electronic while it is known to have paper. */
@ApplicationScoped
public class PaperChecks {
  @Inject LoanStore loans;
  @Inject DocumentoStore documentos;

  void requireNone(ExpedienteId id) {
    if (loans.lent(id)) {
      throw Problem.conflict(
          "expediente_prestado",
          "Su papel está prestado. Registre la devolución antes de dejarlo como electrónico.");
    }
    if (documentos.anyOnPaper(id)) {
      throw Problem.conflict(
          "expediente_con_papel",
          "Tiene documentos en papel. Exclúyalos o corrija su origen antes de dejarlo como electrónico.");
    }
  }
}
