package co.legajo.tenant;

/** Makes an entity's first account. */
public interface FirstAdmins {
  /**
   * Hashes the password, so call it outside any transaction. Run what it gives inside the entity's
   * new schema, to add the account.
   */
  Runnable prepare(FirstAdmin admin);
}
