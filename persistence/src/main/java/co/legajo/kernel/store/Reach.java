package co.legajo.kernel.store;

import java.util.HashSet;
import java.util.Set;

/**
 * Where a user stands in their entity on one day. It includes what they have as a stand-in, and the
 * closed offices that theirs succeeded.
 *
 * @param own the offices that they belong to or head
 * @param below the other offices under those that they head
 */
public record Reach(Set<DependenciaId> own, Set<DependenciaId> below, Set<AccountId> standsInFor) {
  public Set<DependenciaId> offices() {
    Set<DependenciaId> all = new HashSet<>(own);
    all.addAll(below);
    return all;
  }
}
