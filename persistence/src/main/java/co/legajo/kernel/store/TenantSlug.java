package co.legajo.kernel.store;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.regex.Pattern;

/** An entity's name in tokens and addresses, as a caller wrote it. No such entity need exist. */
public record TenantSlug(@JsonValue String value) {
  public static final String SYNTAX = "[a-z0-9][a-z0-9_-]{1,49}";

  /** Reserved: stands for the platform, which is no entity. */
  public static final TenantSlug PLATAFORMA = new TenantSlug("plataforma");

  private static final Pattern WELL_FORMED = Pattern.compile(SYNTAX);

  /** As a person types it in a form. */
  public static TenantSlug typed(String text) {
    return new TenantSlug(text.strip().toLowerCase(Locale.ROOT));
  }

  public boolean wellFormed() {
    return WELL_FORMED.matcher(value).matches();
  }

  public boolean namesPlatform() {
    return equals(PLATAFORMA);
  }
}
