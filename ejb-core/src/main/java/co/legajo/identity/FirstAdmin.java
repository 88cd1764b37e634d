package co.legajo.identity;

import co.legajo.kernel.NotBlankIfGiven;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The first account of an entity. */
public record FirstAdmin(
    @NotNull @Pattern(regexp = USERNAME, message = USERNAME_RULE) String username,
    @NotNull @Size(min = SHORTEST_PASSWORD, max = LONGEST_PASSWORD) String password,
    @NotBlankIfGiven @Size(max = 200) @Nullable String nombre) {
  public static final String USERNAME = "[\\p{L}\\p{N}][\\p{L}\\p{N}._@+-]{0,99}";
  public static final String USERNAME_RULE =
      "admite hasta 100 letras, cifras y los signos . _ @ + -, sin espacios";
  public static final int SHORTEST_PASSWORD = 8;
  public static final int LONGEST_PASSWORD = 256;
}
