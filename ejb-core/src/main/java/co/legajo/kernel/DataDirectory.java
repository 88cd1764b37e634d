package co.legajo.kernel;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Where this node keeps its files. The nodes of a cluster have only {@code keys/} in common. */
@ApplicationScoped
public class DataDirectory {
  /** The setting that keeps the WORM store in S3, and not here. */
  public static final String WORM_BUCKET = "legajo.s3.worm.bucket";

  @Inject
  @ConfigProperty(name = "legajo.data.dir")
  String root;

  @Inject
  @ConfigProperty(name = "legajo.copies.dir")
  Optional<String> copies;

  /** Where second copies go, unless the stores are S3. */
  public Path copies() {
    return copiesElsewhere().orElseGet(() -> resolve("copies"));
  }

  public Optional<Path> copiesElsewhere() {
    return copies.map(Path::of);
  }

  public Path resolve(String name) {
    return Path.of(root, name);
  }
}
