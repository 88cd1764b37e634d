package co.legajo.orchestration;

import co.legajo.kernel.store.CamelCase;
import co.legajo.kernel.store.TenantSlug;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.Config;

/**
 * The integrations that the operator has configured. An entity cannot add an address of its own.
 */
@ApplicationScoped
public class Integrations {
  private static final int DEFAULT_SECONDS = 10;

  @Inject Config config;

  private List<Integration> catalogue = List.of();

  /** An outside service that flows may call. With no {@code tenants}, every entity's may. */
  record Integration(
      String key,
      URI url,
      boolean idempotent,
      Duration timeout,
      Optional<String> token,
      Set<String> tenants) {

    boolean serves(TenantSlug tenant) {
      return tenants.isEmpty() || tenants.contains(tenant.value());
    }
  }

  /** What a flow's author is told of an integration. */
  @CamelCase
  public record Offered(String key, boolean idempotent) {}

  /** Stops a start-up whose catalogue cannot be read. */
  public void load() {
    catalogue = list("legajo.integrations").stream().map(this::read).toList();
  }

  List<Offered> offeredTo(TenantSlug tenant) {
    return catalogue.stream()
        .filter(integration -> integration.serves(tenant))
        .map(integration -> new Offered(integration.key(), integration.idempotent()))
        .toList();
  }

  Optional<Integration> find(TenantSlug tenant, String key) {
    return catalogue.stream()
        .filter(integration -> integration.key().equals(key) && integration.serves(tenant))
        .findFirst();
  }

  private Integration read(String key) {
    String prefix = "legajo.integration." + key + ".";
    String url = config.getOptionalValue(prefix + "url", String.class).orElse("");
    String idempotent =
        config.getOptionalValue(prefix + "idempotent", String.class).orElse("false");
    String seconds =
        config
            .getOptionalValue(prefix + "timeout.seconds", String.class)
            .orElse("" + DEFAULT_SECONDS);
    if (!key.matches("[a-z][a-z0-9]{0,63}")
        || !url.matches("https?://[^/\\s]\\S*")
        || !idempotent.matches("true|false")
        || !seconds.matches("[1-9]\\d{0,2}")) {
      throw new IllegalStateException(
          "The integration "
              + key
              + " needs a lower-case key, an http(s) url, idempotent true or false, and 1 to 999 seconds");
    }
    return new Integration(
        key,
        URI.create(url),
        Boolean.parseBoolean(idempotent),
        Duration.ofSeconds(Integer.parseInt(seconds)),
        config.getOptionalValue(prefix + "token", String.class),
        Set.copyOf(list(prefix + "tenants")));
  }

  private List<String> list(String name) {
    return config.getOptionalValues(name, String.class).orElse(List.of()).stream()
        .map(String::strip)
        .toList();
  }
}
