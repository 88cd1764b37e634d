package co.legajo.correspondence.store;

import co.legajo.notification.store.TipoNotificacion;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * The notice of an extension or of a request for papers. It is a task for as long as it is {@code
 * pendiente}.
 */
public record TermNotice(
    TermNoticeId id,
    TipoNotificacion tipo,
    OffsetDateTime emitidoAt,
    String texto,
    @Nullable CausaPendiente pendiente,
    @Nullable ResultadoAviso resultado,
    @Nullable LocalDate notificadoEl,
    boolean segundoMes) {}
