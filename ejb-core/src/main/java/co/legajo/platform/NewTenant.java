package co.legajo.platform;

import co.legajo.identity.FirstAdmin;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A request to create an entity; {@code zona} is an IANA time zone. */
public record NewTenant(
    @NotNull
        @Pattern(
            regexp = TenantSlug.SYNTAX,
            message = "debe tener de 2 a 50 minúsculas, cifras, guiones o guiones bajos")
        String slug,
    @NotBlank @Size(max = 200) String nombre,
    @Nullable String zona,
    @NotNull @Valid FirstAdmin admin) {

  TenantSlug freeSlug() {
    TenantSlug wanted = new TenantSlug(slug);
    if (wanted.namesPlatform()) {
      throw Problem.invalid("slug", "está reservado");
    }
    return wanted;
  }

  ZoneId zone() {
    if (zona != null && !ZoneId.getAvailableZoneIds().contains(zona)) {
      throw Problem.invalid("zona", "no es una zona horaria como America/Bogota");
    }
    return zona == null ? TenantRef.DEFAULT_ZONE : ZoneId.of(zona);
  }
}
