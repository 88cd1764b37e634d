package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** A line of the register, all but its number: {@code prefix} and then {@code digits} digits. */
public record RegisterEntry(
    RadicadoId id,
    TipoRadicado tipo,
    String prefix,
    int digits,
    OffsetDateTime now,
    @Nullable LocalDate arrived,
    @Nullable AccountId filedBy,
    String verificationCode,
    DependenciaId office,
    Secrecy secrecy,
    @Nullable Plazo plazo) {}
