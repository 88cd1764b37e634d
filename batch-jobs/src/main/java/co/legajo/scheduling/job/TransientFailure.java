package co.legajo.scheduling.job;

/** An outage, a deadlock or a lock time-out, which a job's XML may retry. */
public final class TransientFailure extends ItemFailure {
  private static final long serialVersionUID = 1L;

  TransientFailure(Turn<?> turn, RuntimeException cause) {
    super(turn, cause);
  }
}
