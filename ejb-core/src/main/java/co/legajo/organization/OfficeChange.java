package co.legajo.organization;

import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Clearable;
import jakarta.validation.constraints.Size;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an office to change. Those left out stay as they are, and a null clears {@code
 * padre} or {@code jefe}.
 */
@Schema(name = "OfficeName")
public record OfficeChange(
    @NotBlankIfGiven @Size(max = 200) @Nullable String nombre,
    @Nullable Clearable<String> padre,
    @Nullable Clearable<AccountId> jefe) {}
