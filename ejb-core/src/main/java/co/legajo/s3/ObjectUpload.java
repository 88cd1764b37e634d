package co.legajo.s3;

import co.legajo.kernel.NamelessFile;
import co.legajo.kernel.store.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.ObjectLockMode;

/**
 * Sends a stream of unknown length, a part at a time. A part waits in a nameless file, so that many
 * slow uploads at once take no memory. Each goes with its MD5, the one digest that all servers
 * check.
 */
record ObjectUpload(S3Client s3, String bucket, String key, @Nullable Instant lockedUntil) {
  private static final long PART_BYTES = 32L << 20;
  private static final int MOST_PARTS = 10_000;

  private record Part(RequestBody body, long size, String md5) {}

  /** Gives the version's id, if the bucket keeps versions. */
  @Nullable String send(InputStream bytes) {
    try (NamelessFile spool = new NamelessFile()) {
      Part first = next(bytes, spool);
      return first.size() < PART_BYTES ? sendWhole(first) : sendInParts(first, bytes, spool);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable String sendWhole(Part part) {
    return s3.putObject(
            put ->
                put.bucket(bucket)
                    .key(key)
                    .contentMD5(part.md5())
                    .objectLockMode(mode())
                    .objectLockRetainUntilDate(lockedUntil),
            part.body())
        .versionId();
  }

  private @Nullable String sendInParts(Part first, InputStream rest, NamelessFile spool)
      throws IOException {
    String upload =
        s3.createMultipartUpload(
                create ->
                    create
                        .bucket(bucket)
                        .key(key)
                        .objectLockMode(mode())
                        .objectLockRetainUntilDate(lockedUntil))
            .uploadId();
    try {
      List<CompletedPart> sent = new ArrayList<>();
      for (Part part = first; part.size() > 0; part = next(rest, spool)) {
        sent.add(sendPart(upload, sent.size() + 1, part));
      }
      return s3.completeMultipartUpload(
              complete ->
                  complete
                      .bucket(bucket)
                      .key(key)
                      .uploadId(upload)
                      .multipartUpload(all -> all.parts(sent)))
          .versionId();
    } catch (IOException | RuntimeException failure) {
      try {
        s3.abortMultipartUpload(abort -> abort.bucket(bucket).key(key).uploadId(upload));
      } catch (SdkException alsoDown) {
        failure.addSuppressed(alsoDown);
      }
      throw failure;
    }
  }

  private CompletedPart sendPart(String upload, int number, Part part) {
    if (number > MOST_PARTS) {
      throw Problem.tooLarge("El objeto", MOST_PARTS * PART_BYTES);
    }
    String tag =
        s3.uploadPart(
                put ->
                    put.bucket(bucket)
                        .key(key)
                        .uploadId(upload)
                        .partNumber(number)
                        .contentMD5(part.md5()),
                part.body())
            .eTag();
    return CompletedPart.builder().partNumber(number).eTag(tag).build();
  }

  private @Nullable ObjectLockMode mode() {
    return lockedUntil == null ? null : ObjectLockMode.COMPLIANCE;
  }

  private static Part next(InputStream bytes, NamelessFile spool) throws IOException {
    MessageDigest md5 = DigestUtils.getMd5Digest();
    long size = spool.fill(new DigestInputStream(bytes, md5), PART_BYTES);
    return new Part(
        RequestBody.fromContentProvider(spool::read, size, "application/octet-stream"),
        size,
        Base64.getEncoder().encodeToString(md5.digest()));
  }
}
