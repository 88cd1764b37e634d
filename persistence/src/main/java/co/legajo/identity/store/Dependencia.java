package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Identified;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An office of an entity. Its code is text: {@code 01} is not {@code 1}. {@code padre} and {@code
 * sucesora} are codes, and only a closed office has a {@code sucesora}.
 */
public record Dependencia(
    DependenciaId id,
    String codigo,
    String nombre,
    @Nullable String padre,
    @Nullable AccountId jefe,
    @Nullable String nombreJefe,
    @Nullable String sucesora,
    @Nullable LocalDate cerradaEl)
    implements Identified {}
