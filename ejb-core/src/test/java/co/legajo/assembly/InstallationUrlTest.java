package co.legajo.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.StartRefusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallationUrlTest {
  @ParameterizedTest
  @CsvSource({
    "http://127.0.0.1:8080, true",
    "http://localhost/, true",
    "http://[0:0:0:0:0:0:0:1]:80, true",
    "http://0.0.0.0, true",
    "https://localhost.example.org/sgdea, false",
    "http://192.0.2.7, false"
  })
  void addressThatNobodyElseCanOpenIsKnown(String url, boolean local) {
    assertThat(InstallationUrl.of(url).soloLocal()).isEqualTo(local);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"archivo.example.org", "https://", "ftp://example.org", "https://example.org/?a"})
  void whatNoQrCodeCouldCarryIsRefused(String url) {
    assertThatThrownBy(() -> InstallationUrl.of(url)).isInstanceOf(StartRefusal.class);
  }
}
