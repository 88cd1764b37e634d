package co.legajo.audit.store;

import static java.util.stream.Collectors.toSet;

import co.legajo.kernel.store.Later;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The names that were looked up for a page of entries. */
public final class Mentions {
  private final Map<UUID, Mention> names = new HashMap<>();

  /** Of two names for one id the first counts. */
  public Mentions(List<Later<List<Map.Entry<UUID, Mention>>>> lookups) {
    lookups.stream()
        .flatMap(lookup -> lookup.get().stream())
        .forEach(name -> names.putIfAbsent(name.getKey(), name.getValue()));
  }

  public static Set<UUID> idsIn(List<AuditRow> entries) {
    return entries.stream().flatMap(AuditRow::mentionedIds).collect(toSet());
  }

  public Map<UUID, Mention> of(AuditRow entry) {
    Map<UUID, Mention> own = new LinkedHashMap<>();
    entry.mentionedIds().filter(names::containsKey).forEach(id -> own.put(id, names.get(id)));
    return own;
  }
}
