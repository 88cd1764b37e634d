package co.legajo.scheduling.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.TenantSlug;
import org.jspecify.annotations.Nullable;

/** The work of a run in one tenant, counted in items; {@code error} is a code, never a message. */
public record TenantResult(
    TenantSlug tenant,
    TenantOutcome resultado,
    int total,
    int hechos,
    int fallidos,
    @Nullable String error) {

  /** How far a run has got in one tenant. */
  public enum TenantOutcome implements Coded {
    PENDIENTE,
    EN_CURSO,
    COMPLETADO,
    FALLIDO,
    /** The job's purpose is not admitted in the tenant's state. */
    OMITIDO;

    public boolean unfinished() {
      return this == PENDIENTE || this == EN_CURSO;
    }
  }

  public static TenantResult of(TenantSlug tenant, TenantOutcome outcome) {
    return new TenantResult(tenant, outcome, 0, 0, 0, null);
  }

  /** For a run that takes the entity up again. Its counts and failures stay; a refusal does not. */
  public TenantResult pendingAgain() {
    String failure = resultado == TenantOutcome.OMITIDO && fallidos == 0 ? null : error;
    return new TenantResult(tenant, TenantOutcome.PENDIENTE, total, hechos, fallidos, failure);
  }

  /** For a restart. What was done stays counted, and the rest will be listed again. */
  public TenantResult resumed() {
    return new TenantResult(tenant, TenantOutcome.PENDIENTE, hechos, hechos, 0, null);
  }

  public TenantResult begun(int items) {
    return new TenantResult(tenant, TenantOutcome.EN_CURSO, total + items, hechos, fallidos, error);
  }

  /** For an entity whose items could not be listed. */
  public TenantResult unlisted(String code) {
    return new TenantResult(tenant, TenantOutcome.EN_CURSO, total, hechos, fallidos, code);
  }

  /** For an entity whose state stopped admitting the job. An earlier failure still shows. */
  public TenantResult leftOut(String code) {
    return error == null
        ? new TenantResult(tenant, TenantOutcome.OMITIDO, total, hechos, fallidos, code)
        : finished();
  }

  public TenantResult oneDone() {
    return new TenantResult(tenant, resultado, total, hechos + 1, fallidos, error);
  }

  public TenantResult oneFailed(String code) {
    return new TenantResult(tenant, resultado, total, hechos, fallidos + 1, code);
  }

  public TenantResult finished() {
    TenantOutcome outcome = error == null ? TenantOutcome.COMPLETADO : TenantOutcome.FALLIDO;
    return new TenantResult(tenant, outcome, total, hechos, fallidos, error);
  }
}
