package co.legajo.organization;

import co.legajo.kernel.store.AccountId;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** A request to create an office; {@code padre} is the code of the one above it. */
public record NewOffice(
    @NotBlank @Size(max = 30) String codigo,
    @NotBlank @Size(max = 200) String nombre,
    @Nullable String padre,
    @Nullable AccountId jefe) {}
