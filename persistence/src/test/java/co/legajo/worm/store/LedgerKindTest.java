package co.legajo.worm.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LedgerKindTest {
  @Test
  void nameOfAnEntryGivesItsKind() {
    for (LedgerKind kind : LedgerKind.values()) {
      assertThat(LedgerKind.of(kind.prefix() + "ab".repeat(32))).contains(kind);
    }
    assertThat(LedgerKind.of("holder_ab")).isEmpty();
  }

  @Test
  void onlyWhatRestrictsNeverProvesARestore() {
    assertThat(Stream.of(LedgerKind.values()).filter(kind -> !kind.provesLoss()))
        .containsExactly(LedgerKind.NIVEL, LedgerKind.LECTORES, LedgerKind.OCULTOS);
  }
}
