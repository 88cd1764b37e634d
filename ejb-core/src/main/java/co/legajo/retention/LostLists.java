package co.legajo.retention;

import co.legajo.retention.store.LineageStore.Arrival;
import co.legajo.retention.store.LineageStore.Listed;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Which lists of readers some tables could leave behind by coming into force. A list follows its
 * subseries' office and names, so a subseries that is renamed or moved arrives with none. Nothing
 * tells such a subseries from a new one, and so the archivist is asked whenever it may be either.
 */
final class LostLists {
  private LostLists() {}

  /**
   * @param arrivals subseries of the version, among them all those of the offices {@code coming}
   * @param coming the codes of the offices whose tables would come into force
   */
  static List<Listed> of(List<Listed> lists, List<Arrival> arrivals, Set<String> coming) {
    Set<UUID> arriving = arrivals.stream().map(Arrival::lineage).collect(Collectors.toSet());
    Set<UUID> newNames =
        arrivals.stream()
            .filter(one -> one.unlistedNewcomer() && coming.contains(one.dependencia()))
            .map(Arrival::names)
            .collect(Collectors.toSet());
    return lists.stream()
        .filter(
            list ->
                (list.held() || arriving.contains(list.lineage()))
                    ? newNames.contains(list.names())
                    : coming.contains(list.dependencia()) || !newNames.isEmpty())
        .toList();
  }
}
