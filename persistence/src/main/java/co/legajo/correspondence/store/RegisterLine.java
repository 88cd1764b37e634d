package co.legajo.correspondence.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.TipoPeticion;
import co.legajo.records.store.TipoRadicado;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A line of the register. One that was destroyed keeps its number and date, and no text. So does
 * one with named readers for anyone else: it is {@code soloNumero}.
 */
public record RegisterLine(
    RadicadoId id,
    String numero,
    TipoRadicado tipo,
    OffsetDateTime radicadoAt,
    EstadoRadicado estado,
    String dependencia,
    NivelAcceso nivelAcceso,
    @Nullable String asunto,
    @Nullable String remitente,
    @Nullable String destinatario,
    int anexos,
    @Nullable TipoPeticion tipoPeticion,
    @Nullable LocalDate vence,
    @Nullable EstadoTramite tramite,
    @Nullable String respuesta,
    @Nullable LocalDate concluidoEl,
    boolean soloNumero) {}
