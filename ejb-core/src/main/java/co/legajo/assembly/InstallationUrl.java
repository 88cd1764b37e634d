package co.legajo.assembly;

import co.legajo.evidence.PrintedAddress;
import co.legajo.kernel.StartRefusal;
import java.util.regex.Pattern;

/**
 * The address that receipts, QR codes and mail carry; {@code solo_local} means that it opens only
 * on the machine that follows it.
 */
public record InstallationUrl(String direccion, boolean soloLocal) {
  private static final Pattern FORM =
      Pattern.compile("(?i)https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?(/[^\\s?#]*)?");

  static InstallationUrl of(String url) {
    if (!FORM.matcher(url).matches()) {
      throw new StartRefusal(
          "LEGAJO_PUBLIC_URL debe ser una dirección completa, como https://archivo.example.org.");
    }
    return new InstallationUrl(url, PrintedAddress.opensOnlyLocally(url));
  }
}
