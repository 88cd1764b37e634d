package co.legajo.scheduling.job;

import jakarta.batch.api.chunk.ItemProcessor;
import org.jspecify.annotations.Nullable;

/** Does each item's work. A writer cannot: Batch skips and counts a writer's chunk as a whole. */
@BatchArtifact
public class TurnProcessor implements ItemProcessor {
  /** A turn that leaves its item unfinished is filtered, so the writer counts whole items. */
  @Override
  public @Nullable Object processItem(Object turn) {
    return ((Turn<?>) turn).take() ? turn : null;
  }
}
