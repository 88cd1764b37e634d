package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An objection and the committee's answer. Its {@code id} and {@code numero} are those of its
 * radicado, which alone says who objected and why. If it was upheld, wholly or in part, {@code
 * seConservan} and {@code seEliminan} number the expedientes that it objected to, as their fates
 * now stand.
 */
public record Objection(
    RadicadoId id,
    String numero,
    OffsetDateTime radicadoAt,
    List<ExpedienteId> expedientes,
    EstadoOposicion estado,
    @Nullable String respuesta,
    List<ExpedienteId> retirados,
    List<String> seConservan,
    List<String> seEliminan,
    @Nullable String respondidaPor,
    @Nullable OffsetDateTime respondidaAt) {}
