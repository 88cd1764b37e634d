package co.legajo.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.TenantSlug;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.Config;

/**
 * The time of filings, deadlines and retention. It is the real time, except in a demonstration,
 * where the platform's clock can be moved forward, and an entity's further still. Tokens and leases
 * always use the real time.
 */
@ApplicationScoped
public class BusinessClock {
  private static final String ENTITIES = "demo-clocks";

  @Inject DataDirectory data;
  @Inject Scope scope;
  @Inject Config config;

  /** From real time, for the platform and for each entity whose own clock has been moved. */
  private final Map<TenantSlug, Duration> offsets = new ConcurrentHashMap<>();

  @PostConstruct
  void resume() {
    if (movable()) {
      resume(TenantSlug.PLATAFORMA);
      DurableFiles.list(data.resolve(ENTITIES))
          .forEach(file -> resume(new TenantSlug(file.getFileName().toString())));
    }
  }

  private void resume(TenantSlug owner) {
    Duration offset = Duration.parse(new String(DurableFiles.read(fileOf(owner)), UTF_8).strip());
    if (offset.isNegative() || !locksFollowRealTime()) {
      offsets.put(owner, offset);
    }
  }

  /** In the current entity, or on the platform if there is none. */
  public Instant instant() {
    return instantIn(scope.slug());
  }

  public Instant instantIn(TenantSlug entity) {
    Duration platform = offsets.getOrDefault(TenantSlug.PLATAFORMA, Duration.ZERO);
    Duration own = offsets.getOrDefault(entity, platform);
    return Instant.now()
        .plus(own.compareTo(platform) > 0 ? own : platform)
        .truncatedTo(ChronoUnit.MILLIS);
  }

  /** In the zone of the current entity. */
  public OffsetDateTime now() {
    return nowIn(scope.slug());
  }

  /** Also in the zone of the current entity. */
  public OffsetDateTime nowIn(TenantSlug entity) {
    return instantIn(entity).atZone(scope.zone()).toOffsetDateTime();
  }

  public LocalDate today() {
    return now().toLocalDate();
  }

  /** The day that this clock showed at a real time that another machine reports; at most today. */
  public LocalDate dayAt(Instant real) {
    Duration ago = Duration.between(real, Instant.now());
    return ago.isNegative() ? today() : LocalDate.ofInstant(instant().minus(ago), scope.zone());
  }

  /** Only in a data directory that {@code legajo demo} created. */
  public boolean movable() {
    return Files.exists(fileOf(TenantSlug.PLATAFORMA));
  }

  public synchronized void moveForward(TenantSlug owner, Instant time) {
    if (time.isBefore(instantIn(owner))) {
      throw Problem.invalid("ahora", "el reloj solo avanza, y ya marca " + nowIn(owner));
    }
    if (locksFollowRealTime() && time.isAfter(Instant.now())) {
      throw Problem.invalid(
          "ahora",
          "con S3 el reloj no puede pasar del presente, porque sus bloqueos siguen la hora real");
    }
    Duration offset = Duration.between(Instant.now(), time);
    DurableFiles.publish(
        fileOf(owner), data.resolve(""), out -> out.write(offset.toString().getBytes(UTF_8)));
    offsets.put(owner, offset);
  }

  private boolean locksFollowRealTime() {
    return config.getOptionalValue(DataDirectory.WORM_BUCKET, String.class).isPresent();
  }

  private Path fileOf(TenantSlug owner) {
    return data.resolve(owner.namesPlatform() ? "demo-clock" : ENTITIES + "/" + owner.value());
  }
}
