package co.legajo.scheduling.job;

import co.legajo.kernel.store.TenantSlug;
import java.util.List;
import java.util.function.Consumer;

/** A step whose one item in each entity is the entity itself. */
public abstract class EachEntityStep extends JobStep<TenantSlug> {
  protected EachEntityStep(Consumer<Turn<TenantSlug>> work) {
    super(tenant -> List.of(tenant), work);
  }

  @Override
  boolean itemsAreWork() {
    return false;
  }
}
