package co.legajo.s3;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.Problem;
import co.legajo.s3.BucketEntry.Kind;
import java.io.InputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ListObjectVersionsResponse;
import software.amazon.awssdk.services.s3.model.MultipartUpload;

/**
 * One S3 bucket. Only a listing that succeeds shows that an object is gone: a 404 may as well come
 * from a missing bucket or from a proxy. Every failure is a 503.
 */
public record Bucket(S3Client client, String name) {
  private static final Logger LOG = Logger.getLogger(Bucket.class.getName());

  /** The id of an object stored without versioning. With no id, a deletion would leave a marker. */
  private static final String UNVERSIONED = "null";

  public <T> T call(Function<S3Client, T> request) {
    try {
      return request.apply(client);
    } catch (SdkException e) {
      throw unavailable(e.toString());
    }
  }

  /** Stores a stream of any length, and gives the id of its version. */
  public String put(String key, InputStream bytes, @Nullable Instant lockedUntil) {
    return call(
        s3 ->
            requireNonNullElse(
                new ObjectUpload(s3, name, key, lockedUntil).send(bytes), UNVERSIONED));
  }

  public InputStream open(BucketEntry version) {
    var answer =
        call(
            s3 -> s3.getObject(get -> get.bucket(name).key(version.key()).versionId(version.id())));
    // The SDK reads any 200 as the object, a proxy's own page too.
    if (answer.response().eTag() == null || answer.response().contentLength() == null) {
      answer.abort();
      throw unavailable("the answer is not an object of it");
    }
    return new ObjectDownload(this, answer, answer.response().contentLength());
  }

  /** Newest first. */
  public List<BucketEntry> versions(String key) {
    return listed(key).stream().filter(entry -> entry.kind() == Kind.VERSION).toList();
  }

  /** Versions, newest first, and then delete markers and unfinished uploads. */
  public List<BucketEntry> entries(String key) {
    // Uploads are listed first, or one that ends in between would be in neither list.
    List<BucketEntry> uploads = uploads(key);
    return Stream.concat(
            listed(key).stream(), uploads.stream().filter(upload -> upload.key().equals(key)))
        .toList();
  }

  /**
   * The newest version of each key under a prefix, even behind a delete marker. Pages are fetched
   * as they are needed.
   */
  public Stream<BucketEntry> under(String prefix) {
    return Stream.iterate(
            page(prefix, null),
            Objects::nonNull,
            last ->
                Boolean.TRUE.equals(last.isTruncated()) ? page(prefix, last.nextKeyMarker()) : null)
        .flatMap(
            page -> {
              Map<String, BucketEntry> newest = new LinkedHashMap<>();
              versionsIn(page).forEach(version -> newest.putIfAbsent(version.key(), version));
              return newest.values().stream();
            });
  }

  /** MinIO lists the uploads of a whole key or of the whole bucket, and none by a prefix. */
  public List<BucketEntry> unfinishedUnder(String prefix) {
    return uploads(null).stream().filter(upload -> upload.key().startsWith(prefix)).toList();
  }

  /** Removes it by its id, and lists the key again to confirm that it is gone. */
  public void remove(BucketEntry entry) {
    if (entry.kind() == Kind.UNFINISHED_UPLOAD) {
      call(
          s3 ->
              s3.abortMultipartUpload(
                  abort -> abort.bucket(name).key(entry.key()).uploadId(entry.id())));
    } else {
      call(
          s3 ->
              s3.deleteObject(
                  delete -> delete.bucket(name).key(entry.key()).versionId(entry.id())));
    }
    if (entries(entry.key()).stream().anyMatch(left -> left.id().equals(entry.id()))) {
      throw unavailable("it accepted the deletion of " + entry + " and still lists it");
    }
  }

  Problem unavailable(String cause) {
    LOG.log(Level.WARNING, "Bucket {0} failed: {1}", new Object[] {name, cause});
    return Problem.storeUnavailable();
  }

  private List<BucketEntry> listed(String key) {
    return call(
            s3 ->
                s3.listObjectVersionsPaginator(list -> list.bucket(name).prefix(key)).stream()
                    .toList())
        .stream()
        .flatMap(page -> Stream.concat(versionsIn(page), markersIn(page)))
        .filter(entry -> entry.key().equals(key))
        .toList();
  }

  private ListObjectVersionsResponse page(String prefix, @Nullable String after) {
    return call(
        s3 -> s3.listObjectVersions(list -> list.bucket(name).prefix(prefix).keyMarker(after)));
  }

  private Stream<BucketEntry> versionsIn(ListObjectVersionsResponse page) {
    // The SDK reads any empty 200 as a listing with nothing in it.
    if (!name.equals(page.name())) {
      throw unavailable("the answer is not a listing of it");
    }
    return page.versions().stream()
        .map(found -> entryOf(Kind.VERSION, found.key(), found.versionId(), found.lastModified()));
  }

  private static Stream<BucketEntry> markersIn(ListObjectVersionsResponse page) {
    return page.deleteMarkers().stream()
        .map(
            mark -> entryOf(Kind.DELETE_MARKER, mark.key(), mark.versionId(), mark.lastModified()));
  }

  private static BucketEntry entryOf(Kind kind, String key, @Nullable String id, Instant time) {
    return new BucketEntry(kind, key, requireNonNullElse(id, UNVERSIONED), time);
  }

  private List<BucketEntry> uploads(@Nullable String key) {
    return call(
        s3 ->
            s3
                .listMultipartUploadsPaginator(list -> list.bucket(name).prefix(key))
                .uploads()
                .stream()
                .map(this::unfinished)
                .toList());
  }

  private BucketEntry unfinished(MultipartUpload upload) {
    return new BucketEntry(
        Kind.UNFINISHED_UPLOAD,
        upload.key(),
        upload.uploadId(),
        upload.initiated() == null ? firstPartOf(upload) : upload.initiated());
  }

  /** SeaweedFS does not say when an upload began. One with no part may have only just begun. */
  private Instant firstPartOf(MultipartUpload upload) {
    return client
        .listParts(
            list -> list.bucket(name).key(upload.key()).uploadId(upload.uploadId()).maxParts(1))
        .parts()
        .stream()
        .map(part -> part.lastModified())
        .findFirst()
        .orElseGet(Instant::now);
  }
}
