package co.legajo.s3;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.StartRefusal;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ObjectLockConfiguration;
import software.amazon.awssdk.services.s3.model.ObjectLockEnabled;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Refuses to start the server on buckets whose Object Lock settings do not suit their use. */
public final class BucketRules {
  private BucketRules() {}

  public static void require(Bucket content, Bucket worm) {
    ObjectLockConfiguration lock = objectLock(worm).orElse(null);
    if (lock == null) {
      throw refusal(
          worm, "no tiene Object Lock; cree uno que lo tenga para LEGAJO_S3_WORM_BUCKET.");
    }
    if (lock.rule() != null && lock.rule().defaultRetention() != null) {
      throw refusal(
          worm, "tiene una retención por omisión, que impediría eliminar a tiempo; quítela.");
    }
    requireNoLock(content, "LEGAJO_S3_CONTENT_BUCKET");
  }

  public static void requireNoLock(Bucket bucket, String setting) {
    if (objectLock(bucket).isPresent()) {
      throw refusal(bucket, "tiene Object Lock; use uno sin él para " + setting + ".");
    }
  }

  private static StartRefusal refusal(Bucket bucket, String fault) {
    return new StartRefusal("el bucket " + bucket.name() + " " + fault);
  }

  private static Optional<ObjectLockConfiguration> objectLock(Bucket bucket) {
    S3Client s3 = bucket.client();
    try {
      // Asked for the lock alone, MinIO answers alike for a missing bucket and for a plain one.
      s3.listObjectVersions(list -> list.bucket(bucket.name()).maxKeys(1));
      return Optional.ofNullable(
              s3.getObjectLockConfiguration(get -> get.bucket(bucket.name()))
                  .objectLockConfiguration())
          .filter(lock -> lock.objectLockEnabled() == ObjectLockEnabled.ENABLED);
    } catch (S3Exception e) {
      String code = requireNonNullElse(e.awsErrorDetails().errorCode(), "HTTP " + e.statusCode());
      if (code.equals("ObjectLockConfigurationNotFoundError")) {
        return Optional.empty();
      }
      throw new StartRefusal(
          "el servidor S3 no da acceso al bucket %s (%s); revise que exista, las claves y la región."
              .formatted(bucket.name(), code));
    } catch (SdkException e) {
      StartRefusal refusal =
          new StartRefusal("el servidor S3 no responde; revise LEGAJO_S3_ENDPOINT.");
      refusal.initCause(e);
      throw refusal;
    }
  }
}
