package co.legajo.casefile.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A request for an expediente's paper, with where to fetch it. {@code respuesta} is the reason for
 * a refusal, and {@code oficina} the name of the requester's office.
 */
public record LoanRequest(
    LoanRequestId id,
    ExpedienteId expedienteId,
    String numero,
    String nombre,
    NivelAcceso nivelAcceso,
    @Nullable String caja,
    @Nullable String carpeta,
    @Nullable String ubicacion,
    boolean prestado,
    AccountId solicitanteId,
    String solicitante,
    @Nullable String oficina,
    @Nullable String motivo,
    OffsetDateTime solicitadaAt,
    LocalDate hasta,
    EstadoSolicitud estado,
    @Nullable OffsetDateTime resueltaAt,
    @Nullable String respuesta) {}
