package co.legajo.postal;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.postal.store.EstadoEnvio;
import co.legajo.postal.store.PostalOperator;
import co.legajo.postal.store.PostalOperator.OperatorId;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ShipmentStatesTest {
  private static final Set<EstadoEnvio> FINAL =
      Set.of(EstadoEnvio.ENTREGADO, EstadoEnvio.DEVUELTO, EstadoEnvio.FALLIDO);

  @Property(tries = 300, seed = "472")
  void firstFinalStateStandsWhateverTheOrderOfCallbacks(
      @ForAll @Size(max = 8) List<EstadoEnvio> told) {
    EstadoEnvio state = EstadoEnvio.REGISTRADO;
    for (EstadoEnvio next : told) {
      state = state.movesTo(next) ? next : state;
    }

    EstadoEnvio underWay =
        told.contains(EstadoEnvio.EN_TRANSITO) ? EstadoEnvio.EN_TRANSITO : EstadoEnvio.REGISTRADO;
    assertThat(state).isEqualTo(told.stream().filter(FINAL::contains).findFirst().orElse(underWay));
  }

  @Test
  void repeatedStateIsNoMove() {
    assertThat(EstadoEnvio.values()).noneMatch(state -> state.movesTo(state));
  }

  @Test
  void operatorsOwnNameComesBeforeOurs() {
    var operator =
        new PostalOperator(
            new OperatorId(UUID.randomUUID()),
            "472",
            Map.of("entregado", EstadoEnvio.EN_TRANSITO),
            OffsetDateTime.MIN);

    assertThat(operator.stateNamed("entregado")).contains(EstadoEnvio.EN_TRANSITO);
    assertThat(operator.stateNamed("devuelto")).contains(EstadoEnvio.DEVUELTO);
    assertThat(operator.stateNamed("perdido")).isEmpty();
  }
}
