package co.legajo.organization.form;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The depths and the cycles of a tree of codes, found in one pass. */
final class OfficeTree {
  private final Map<String, Integer> depths = new HashMap<>();
  private final List<List<String>> cycles = new ArrayList<>();

  /** An office at the top has no entry in {@code parents}. */
  OfficeTree(Map<String, String> parents) {
    for (String start : parents.keySet()) {
      Set<String> climbed = new LinkedHashSet<>();
      String at = start;
      while (at != null && !depths.containsKey(at) && climbed.add(at)) {
        at = parents.get(at);
      }
      List<String> path = List.copyOf(climbed);
      if (climbed.contains(at)) {
        cycles.add(path.subList(path.indexOf(at), path.size()));
      }
      int depth = depths.getOrDefault(at, -1);
      for (int step = path.size() - 1; step >= 0; step--) {
        depths.put(path.get(step), ++depth);
      }
    }
  }

  int depthOf(String code) {
    return depths.getOrDefault(code, 0);
  }

  /** In each, an office is followed by its parent. */
  List<List<String>> cycles() {
    return cycles;
  }
}
