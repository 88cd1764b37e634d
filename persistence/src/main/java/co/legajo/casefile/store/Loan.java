package co.legajo.casefile.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Identifier;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.store.Fase;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A loan of an expediente's paper, due back on {@code hasta}. {@code dependencia} and {@code fase}
 * tell who keeps the expediente, and so takes it back.
 */
public record Loan(
    LoanId id,
    ExpedienteId expedienteId,
    String numero,
    String nombre,
    NivelAcceso nivelAcceso,
    String dependencia,
    Fase fase,
    String solicitante,
    OffsetDateTime prestadoAt,
    LocalDate hasta,
    @Nullable OffsetDateTime devueltoAt)
    implements Identified {
  @Override
  public Identifier subject() {
    return expedienteId;
  }
}
