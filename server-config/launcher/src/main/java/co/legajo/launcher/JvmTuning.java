package co.legajo.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The options that make Payara start soon and give memory back. They name no collector and no heap
 * size, and the operator's own options follow them.
 */
final class JvmTuning {
  /** Otherwise the C library keeps a pool of memory for every few threads. */
  static final Map<String, String> ENVIRONMENT = Map.of("MALLOC_ARENA_MAX", "2");

  private JvmTuning() {}

  static List<String> options() {
    var options =
        new ArrayList<>(
            List.of(
                // The classes that a start loads would otherwise cause several collections.
                "-XX:MetaspaceSize=256m",
                // The slow compiler leaves alone the code that only a start runs.
                "-XX:Tier4InvocationThreshold=25000",
                "-XX:Tier4MinInvocationThreshold=3000",
                "-XX:Tier4CompileThreshold=75000",
                "-XX:Tier4BackEdgeThreshold=200000",
                // A busy server takes more heap rather than collect often.
                "-XX:GCTimeRatio=99",
                // An idle server collects, and returns the heap that it does not need.
                "-XX:G1PeriodicGCInterval=20000",
                "-XX:MinHeapFreeRatio=10",
                "-XX:MaxHeapFreeRatio=30"));
    if (System.getProperty("os.name").equals("Linux")) {
      // With small pages, a request takes longer to translate its addresses.
      options.add("-XX:+UseTransparentHugePages");
    }
    if (Runtime.version().feature() >= 25) {
      options.addAll(List.of("-XX:+UseCompactObjectHeaders", "-XX:TrimNativeHeapInterval=20000"));
    }
    return options;
  }
}
