package co.legajo.mail.store;

import co.legajo.filing.store.TipoPeticion;
import co.legajo.kernel.store.Identified;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An IMAP folder whose messages are filed; {@code fallo} is the code of why it could not last be
 * read.
 */
public record Buzon(
    MailboxId id,
    String servidor,
    int puerto,
    Seguridad seguridad,
    String usuario,
    String carpeta,
    @Nullable String dependencia,
    TipoPeticion tipoPeticion,
    boolean borrar,
    Instant desde,
    @Nullable Instant leidoAt,
    @Nullable String fallo)
    implements Identified {}
