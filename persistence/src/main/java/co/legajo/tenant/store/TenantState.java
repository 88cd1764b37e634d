package co.legajo.tenant.store;

/** All that the gate needs to know in order to admit or refuse. */
public record TenantState(
    TenantStatus status, ProvisioningStatus provisioningStatus, boolean hasSchema) {
  /**
   * An unknown or malformed slug is treated as an inactive entity, so that a caller cannot tell
   * them apart.
   */
  public static final TenantState UNKNOWN =
      new TenantState(TenantStatus.INACTIVE, ProvisioningStatus.PENDING, false);

  public boolean provisioned() {
    return provisioningStatus == ProvisioningStatus.ACTIVE && hasSchema;
  }

  public boolean suspendedWithData() {
    return status == TenantStatus.SUSPENDED && provisioned();
  }

  public Verdict verdict() {
    if (status != TenantStatus.ACTIVE) {
      return Verdict.INACTIVA;
    }
    return provisioned() ? Verdict.OPERATIVA : Verdict.NO_PROVISIONADA;
  }
}
