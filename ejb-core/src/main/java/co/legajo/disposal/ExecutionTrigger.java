package co.legajo.disposal;

import co.legajo.kernel.Scope;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.scheduling.Schedule;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;
import java.util.UUID;

/** An order starts the job without waiting for its schedule. */
@ApplicationScoped
public class ExecutionTrigger implements EventConsumer {
  @Inject Schedule schedule;
  @Inject Scope scope;

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.LOTE_EXECUTION_ORDERED);
  }

  @Override
  public void accept(UUID lote) {
    schedule.runIn(OrderedLotes.JOB, scope.tenant().slug());
  }
}
