package co.legajo.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here opens a socket. */
class PublicAddressTest {
  @ParameterizedTest
  @ValueSource(strings = {"0.0.0.0", "192.0.2.7", "::"})
  void serverThatOthersCanReachNeedsOne(String bind) throws Exception {
    assertThatThrownBy(address(bind, Map.of("LEGAJO_PUBLIC_URL", ""))::require)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("LEGAJO_PUBLIC_URL");
    for (var given :
        List.of(
            Map.of("LEGAJO_PUBLIC_URL", "https://example.org"),
            Map.of("LEGAJO_JAVA_OPTS", "-Xmx1g -Dlegajo.public.url=https://example.org"))) {
      address(bind, given).require();
      assertThat(address(bind, given).warning()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', true",
    "http://127.0.0.1:8080, true",
    "http://LOCALHOST/, true",
    "http://[::1]:80, true",
    "https://localhost.example.org, false",
    "https://127.example.org, false"
  })
  void oneThatOpensOnlyHereIsWarnedOf(String url, boolean warned) throws Exception {
    PublicAddress address = address("127.0.0.1", Map.of("LEGAJO_PUBLIC_URL", url));
    address.require();
    assertThat(address.warning().isPresent()).isEqualTo(warned);
  }

  /** The directory is one that is refused too, so it would not listen even without the rule. */
  @Test
  void serveAppliesTheRuleBeforeAnythingElse() {
    var errors = new StringWriter();
    int status =
        Legajo.commandLine()
            .setErr(new PrintWriter(errors))
            .execute("serve", "--bind", "0.0.0.0", "--data", "$");
    assertThat(status).isOne();
    assertThat(errors.toString()).contains("defina LEGAJO_PUBLIC_URL");
  }

  private static PublicAddress address(String bind, Map<String, String> environment)
      throws Exception {
    return new PublicAddress(new Listener(InetAddress.getByName(bind), 8080), environment);
  }
}
