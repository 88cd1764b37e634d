package co.legajo.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.kernel.store.Problem;
import co.legajo.records.store.ValorCampo;
import co.legajo.retention.store.Campo;
import co.legajo.retention.store.TipoCampo;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          VALOR  | 1500000            | 1500000
          VALOR  | $ 1.500.000        | 1500000
          VALOR  | $1'500.000,50      | 1500000.5
          VALOR  | 1,500,000.00 COP   | 1500000
          VALOR  | 1.500              | 1500
          VALOR  | 1,500              | 1500
          VALOR  | 1500.5             | 1500.5
          VALOR  | -20.000            | -20000
          NUMERO | 045                | 45
          NUMERO | 12,5               | 12.5
          NUMERO | 1,500              | 1.5
          NUMERO | 0.125              | 0.125
          NUMERO | 1.500.000          | 1500000
          NIT    | 800.197.268-4      | 800197268-4
          NIT    | NIT 899999061 - 9  | 899999061-9
          NIT    | 8001972684         | 800197268-4
          NIT    | 890903938          | 890903938-8
          FECHA  | 2026-07-04         | 2026-07-04
          FECHA  | 4/7/2026           | 2026-07-04
          TEXTO  | Obras   y Vías SAS | Obras y Vías SAS
          """)
  void valueHasOneSpellingHoweverItIsTyped(TipoCampo type, String typed, String stored) {
    assertThat(read(type, typed)).isEqualTo(stored);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          VALOR  | 1.50.000    | pesos
          VALOR  | 1500.505    | pesos
          VALOR  | 1500.000    | pesos
          VALOR  | 1'500,000   | pesos
          VALOR  | 1.500,000   | pesos
          VALOR  | 1,500.000   | pesos
          VALOR  | 2350.500    | pesos
          VALOR  | un millón   | pesos
          NUMERO | 1.500       | escriba 1500 o 1,500
          NUMERO | CPS-045     | número
          NUMERO | 1e999999    | número
          NIT    | 800197268-5 | dígito de verificación
          NIT    | 8001972685  | dígito de verificación
          NIT    | no tiene    | NIT
          FECHA  | 31/02/2026  | fecha
          FECHA  | 4/7/26      | fecha
          FECHA  | 0026-07-04  | año
          """)
  void wrongOrAmbiguousValueIsRefusedWithItsCause(TipoCampo type, String typed, String cause) {
    assertThatThrownBy(() -> read(type, typed))
        .isInstanceOfSatisfying(
            Problem.class,
            refusal -> {
              assertThat(refusal.fieldErrors())
                  .extracting(Problem.FieldError::campo)
                  .containsExactly("campos.dato");
              assertThat(refusal.detail()).contains(cause);
            });
  }

  @Test
  void pesosAreTheSameInColombianAndEnglishSpellingAndAsTheyAreShown() {
    Random random = new Random(17);
    for (int round = 0; round < 2000; round++) {
      BigDecimal amount =
          BigDecimal.valueOf(random.nextLong() >> (14 + random.nextInt(49)), random.nextInt(3));
      String stored = amount.stripTrailingZeros().toPlainString();
      for (String typed :
          List.of(
              stored,
              Amounts.shown(stored),
              NumberFormat.getInstance(Locale.forLanguageTag("es-CO")).format(amount),
              NumberFormat.getInstance(Locale.US).format(amount))) {
        assertThat(read(TipoCampo.VALOR, typed)).as(typed).isEqualTo(stored);
      }
    }
  }

  @Test
  void valueOutlivesItsFieldUntilItIsCleared() {
    List<ValorCampo> present = List.of(new ValorCampo("viejo", "Viejo", TipoCampo.TEXTO, "algo"));

    assertThat(FieldValues.edited(List.of(), present, Map.of())).isEqualTo(present);
    assertThat(FieldValues.edited(List.of(), present, Map.of("viejo", " "))).isEmpty();
    assertThatThrownBy(() -> FieldValues.edited(List.of(), present, Map.of("viejo", "otro")))
        .isInstanceOf(Problem.class);
  }

  private static String read(TipoCampo type, String typed) {
    List<Campo> field = List.of(new Campo("dato", "Dato", type, false, null));
    return FieldValues.edited(field, List.of(), Map.of("dato", typed)).get(0).valor();
  }
}
