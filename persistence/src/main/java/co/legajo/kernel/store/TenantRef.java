package co.legajo.kernel.store;

import java.time.ZoneId;

/** The entity that a transaction works for, as it stood when the transaction began. */
public record TenantRef(
    TenantId id, TenantSlug slug, String nombre, ZoneId zone, boolean operative) {
  public static final ZoneId DEFAULT_ZONE = ZoneId.of("America/Bogota");
}
