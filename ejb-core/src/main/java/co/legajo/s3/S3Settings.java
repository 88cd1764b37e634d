package co.legajo.s3;

import co.legajo.kernel.DataDirectory;
import co.legajo.kernel.StartRefusal;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.S3Client;

/** The installation's S3 server and buckets. With none set, no client is made. */
@ApplicationScoped
public class S3Settings {
  private static final String ENDPOINT = "legajo.s3.endpoint";
  private static final String ACCESS_KEY = "legajo.s3.access.key";
  private static final String SECRET_KEY = "legajo.s3.secret.key";
  private static final String CONTENT = "legajo.s3.content.bucket";
  private static final String WORM = DataDirectory.WORM_BUCKET;
  private static final String COPIES = "legajo.s3.copies.bucket";

  @Inject Config config;

  private @Nullable S3Client client;

  /**
   * Any one S3 setting selects S3. A missing one is then an error, and documents never go to the
   * disk by mistake.
   */
  public boolean configured() {
    return Stream.of(ENDPOINT, ACCESS_KEY, SECRET_KEY, CONTENT, WORM, COPIES)
        .anyMatch(name -> value(name).isPresent());
  }

  public Bucket contentBucket() {
    return new Bucket(client(), required(CONTENT));
  }

  public Bucket copiesBucket() {
    return value(COPIES).map(name -> new Bucket(client(), name)).orElseGet(this::contentBucket);
  }

  public Bucket wormBucket() {
    return new Bucket(client(), required(WORM));
  }

  @PreDestroy
  synchronized void close() {
    if (client != null) {
      client.close();
    }
  }

  private synchronized S3Client client() {
    if (client == null) {
      client =
          S3Clients.builder(
                  endpoint(),
                  value("legajo.s3.region").orElse("us-east-1"),
                  required(ACCESS_KEY),
                  required(SECRET_KEY))
              .build();
    }
    return client;
  }

  private URI endpoint() {
    String address = required(ENDPOINT);
    if (!address.matches("https?://([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:]+])(:\\d{1,5})?/?")) {
      throw new StartRefusal(
          "LEGAJO_S3_ENDPOINT debe ser una dirección sin ruta, como https://s3.example.org:9000.");
    }
    return URI.create(address);
  }

  private String required(String name) {
    String variable = name.toUpperCase(Locale.ROOT).replace('.', '_');
    return value(name)
        .orElseThrow(
            () -> new StartRefusal("para usar S3 hay que definir también " + variable + "."));
  }

  private Optional<String> value(String name) {
    return config.getOptionalValue(name, String.class).filter(text -> !text.isBlank());
  }
}
