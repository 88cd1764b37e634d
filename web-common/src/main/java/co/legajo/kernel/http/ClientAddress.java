package co.legajo.kernel.http;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Where the current request comes from. Only the installation's own proxies are believed. */
@ApplicationScoped
public class ClientAddress {
  @Inject HttpServletRequest request;

  @Inject
  @ConfigProperty(name = "legajo.proxy.addresses")
  Optional<String[]> proxies;

  /** Each proxy appends its caller, so the list is read from the end: the rest may be forged. */
  public String address() {
    List<String> trusted = proxies.map(List::of).orElse(List.of());
    String[] hops =
        String.join(",", Collections.list(request.getHeaders("X-Forwarded-For"))).split(",", -1);
    String address = request.getRemoteAddr();
    for (int hop = hops.length - 1;
        hop >= 0 && trusted.contains(address) && !hops[hop].isBlank();
        hop--) {
      address = hops[hop].strip();
    }
    return address;
  }
}
