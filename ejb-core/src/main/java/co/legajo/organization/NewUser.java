package co.legajo.organization;

import co.legajo.identity.FirstAdmin;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request to create a built-in account. With no {@code password}, its owner is invited to choose
 * one. The offices are given as in {@link UserChange}.
 */
public record NewUser(
    @NotNull @Pattern(regexp = FirstAdmin.USERNAME, message = FirstAdmin.USERNAME_RULE)
        String username,
    @Size(min = FirstAdmin.SHORTEST_PASSWORD, max = FirstAdmin.LONGEST_PASSWORD)
        @Nullable String password,
    @NotBlank @Size(max = 200) String nombre,
    @Email @Size(max = 254) @Nullable String email,
    @Size(max = 200) @Nullable String cargo,
    @NotEmpty List<@NotNull Role> roles,
    @Nullable String dependencia,
    @Size(max = UserChange.MOST_OFFICES) @Nullable List<@NotNull String> dependencias,
    @Nullable Boolean firma,
    @Nullable NivelAcceso nivelAcceso) {}
