package co.legajo.signing;

import co.legajo.kernel.DataDirectory;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.Security;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** This installation's keys. Signatures and time stamps use real time, never the business clock. */
@ApplicationScoped
public class InstalledKeys {
  /** Kept in fields, since a logger that is garbage-collected forgets its level. */
  private static final Logger DSS = Logger.getLogger("eu.europa.esig");

  private static final Logger EVIDENCE =
      Logger.getLogger("eu.europa.esig.dss.spi.validation.SignatureValidationContext");

  static {
    // At INFO it logs each step of each signature.
    DSS.setLevel(Level.WARNING);
    // DSS warns of missing evidence before fetching it. If any is really missing, DSS throws.
    EVIDENCE.setLevel(Level.SEVERE);
  }

  @Inject
  @ConfigProperty(name = "legajo.signing.timeout.seconds", defaultValue = "5")
  int timeoutSeconds;

  @Inject
  @ConfigProperty(name = "legajo.signing.custody.days", defaultValue = "365")
  int custodyDays;

  @Inject Config config;
  @Inject DataDirectory data;

  /** Refuses what the operator has set and cannot work. It makes no key and calls no server. */
  public void checkSettings() {
    SigningSettings settings = settings();
    settings.trusted();
    if (!settings.ownKey()) {
      ProvidedKey.read(settings);
    }
  }

  /** Whole days until the signing certificate expires; negative if it has, or cannot be read. */
  public long daysLeft() {
    try {
      return Duration.between(Instant.now(), get().signer().expiry()).toDays();
    } catch (IllegalStateException | UncheckedIOException e) {
      return -1;
    }
  }

  /** The certificate files of its own authorities. It creates the first one if it is needed. */
  public List<Path> authorities() {
    SigningKeys keys = get();
    if (keys.own().authorities().isEmpty()) {
      keys.makeOwn();
    }
    return keys.own().authorities().stream().map(KeyFiles::chainFile).toList();
  }

  SigningKeys get() {
    return new SigningKeys(settings(), data.resolve("keys").resolve("signing"), Clock.systemUTC());
  }

  private SigningSettings settings() {
    return SigningSettings.from(
        config, Duration.ofSeconds(timeoutSeconds), Duration.ofDays(custodyDays));
  }

  /** DSS registers its provider in the JVM, where it would outlive this deployment's classes. */
  @PreDestroy
  void unregisterProviders() {
    Arrays.stream(Security.getProviders())
        .filter(
            provider ->
                InstalledKeys.class.getClassLoader().equals(provider.getClass().getClassLoader()))
        .forEach(provider -> Security.removeProvider(provider.getName()));
  }
}
