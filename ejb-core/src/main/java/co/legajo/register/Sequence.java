package co.legajo.register;

import co.legajo.kernel.store.Problem;
import org.jspecify.annotations.Nullable;

/** The last number that the database has, and the lowest that the ledger shows was never given. */
public record Sequence(String serie, int ultimoRegistrado, int minimo) {
  /** Guards against a typing error, since skipped numbers can never be given. */
  private static final int LONGEST_JUMP = 1_000_000;

  /**
   * Without the whole ledger the highest number issued is unknown, so the administrator must give
   * the next one.
   */
  public int next(@Nullable Integer stated, boolean bounded) {
    String field = "siguientes." + serie;
    if (stated == null) {
      if (!bounded) {
        throw Problem.invalid(
            field,
            "es obligatorio, porque el ledger se perdió o es una copia que puede estar atrasada");
      }
      return minimo;
    }
    if (stated < minimo || stated - minimo > LONGEST_JUMP) {
      throw Problem.invalid(
          field,
          "debe estar entre "
              + minimo
              + " y "
              + (minimo + LONGEST_JUMP)
              + "; uno menor pudo haberse asignado ya");
    }
    return stated;
  }
}
