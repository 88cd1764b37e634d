package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * How a user gets in. One who is {@code invitado} has yet to choose a password, and {@code vence}
 * is when their link expires.
 */
public record UserCredentials(
    AccountId id,
    boolean invitado,
    boolean conCorreo,
    EstadoEnlace enlace,
    @Nullable OffsetDateTime vence,
    boolean claveProvisional,
    boolean segundoFactor) {}
