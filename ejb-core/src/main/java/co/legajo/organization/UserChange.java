package co.legajo.organization;

import co.legajo.identity.FirstAdmin;
import co.legajo.kernel.NotBlankIfGiven;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an account to change; those left out stay as they are.
 *
 * @param dependencia the code of the main office, which replaces the present one
 * @param dependencias the codes of all the offices; the first is the main one, unless that is given
 * @param sucesorId who takes the open work that the user can no longer do
 * @param sucesorEsJefe whether the successor also heads the offices that the user stops heading
 */
public record UserChange(
    @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
        @Nullable String password,
    @NotBlankIfGiven @Size(max = 200) @Nullable String nombre,
    @Email @Size(max = 254) @Nullable String email,
    @Size(max = 200) @Nullable String cargo,
    @Size(min = 1, max = 20) @Nullable List<@NotNull Role> roles,
    @Nullable String dependencia,
    @Size(max = UserChange.MOST_OFFICES) @Nullable List<@NotNull String> dependencias,
    @Nullable Boolean firma,
    @Nullable NivelAcceso nivelAcceso,
    @Nullable Boolean activo,
    @Nullable AccountId sucesorId,
    @Nullable Boolean sucesorEsJefe) {
  static final int MOST_OFFICES = 50;
}
