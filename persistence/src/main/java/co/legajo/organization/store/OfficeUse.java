package co.legajo.organization.store;

/**
 * What an office has now: open trámites and expedientes, users, open offices under it and
 * mailboxes. {@code conHistoria} tells whether any record, subseries or closed office names it.
 */
public record OfficeUse(
    long tramites,
    long expedientes,
    long usuarios,
    long subordinadas,
    long buzones,
    boolean conHistoria) {
  public boolean none() {
    return !conHistoria && usuarios + subordinadas + buzones == 0;
  }
}
