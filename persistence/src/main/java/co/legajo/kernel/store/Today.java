package co.legajo.kernel.store;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.LocalDate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The business date of the current entity, for the stores whose rows read differently with it. It
 * is given its clock at start-up: in the EAR, this jar cannot inject a bean of the EJB module.
 */
@ApplicationScoped
public class Today {
  private volatile @Nullable Supplier<LocalDate> clock;

  public void follow(Supplier<LocalDate> businessClock) {
    clock = businessClock;
  }

  public LocalDate date() {
    return requireNonNull(clock, "The installation has not started").get();
  }
}
