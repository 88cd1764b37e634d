package co.legajo.worm;

import co.legajo.kernel.store.Bytes;
import co.legajo.s3.Bucket;
import co.legajo.s3.BucketEntry;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** An entry is the first version of its key: a later one, or a delete marker, cannot hide it. */
final class S3Ledger extends Ledger {
  private final Bucket bucket;
  private final ObjectLocks locks;
  private final String prefix;

  S3Ledger(Bucket bucket, String prefix) {
    this.bucket = bucket;
    this.locks = new ObjectLocks(bucket);
    this.prefix = prefix;
  }

  @Override
  List<String> stored() {
    return bucket.under(prefix).map(entry -> entry.key().substring(prefix.length())).toList();
  }

  @Override
  Optional<Entry> find(String name) {
    return first(name)
        .map(
            version ->
                new Entry(Bytes.readFrom(bucket.open(version)), locks.of(version).lockedUntil()));
  }

  @Override
  void write(String name, Bytes bytes, Instant lockedUntil) {
    locks.put(prefix + name, new ByteArrayInputStream(bytes.value()), lockedUntil);
  }

  @Override
  void lengthen(String name, Instant until) {
    locks.extend(first(name).orElseThrow(), until);
  }

  private Optional<BucketEntry> first(String name) {
    return bucket.versions(prefix + name).stream().reduce((newer, older) -> older);
  }
}
