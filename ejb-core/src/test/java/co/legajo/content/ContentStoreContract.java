package co.legajo.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.legajo.content.store.FileId;
import co.legajo.kernel.DurableFiles;
import co.legajo.kernel.Streams;
import co.legajo.kernel.store.TenantId;
import co.legajo.kernel.store.Uuids;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every {@link ContentStore} does. */
abstract class ContentStoreContract {
  final TenantId tenant = new TenantId(Uuids.next());
  final FileId file = new FileId(Uuids.next());
  ContentStore store;

  /** Where anything of the tenant's is, found without the store. */
  abstract List<String> leftovers() throws IOException;

  abstract String textSetAside() throws IOException;

  abstract void crashWhileUploading(TenantId owner) throws IOException;

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 32L << 20, Streams.LARGE})
  void bytesComeBackUnchanged(long length) throws IOException {
    store.put(tenant, file, Streams.ofLength(length));
    assertThat(Streams.fingerprint(store.open(tenant, file)))
        .isEqualTo(Streams.fingerprint(Streams.ofLength(length)));
  }

  @Test
  void anotherTenantDoesNotHaveTheFile() {
    store.put(tenant, file, Streams.of("oficio"));
    TenantId other = new TenantId(Uuids.next());
    store.delete(other, file);

    assertThat(store.exists(tenant, file)).isTrue();
    assertThat(store.exists(other, file)).isFalse();
    assertThat(store.list(other)).isEmpty();
    assertThatThrownBy(() -> store.open(other, file)).hasMessage("archivo_no_disponible");
    assertThatThrownBy(() -> store.inspect(other, file, Files::exists))
        .hasMessage("archivo_no_disponible");
  }

  @ParameterizedTest
  @ValueSource(longs = {9, Streams.LARGE})
  void uploadThatFailsLeavesNothing(long length) throws IOException {
    assertThatThrownBy(() -> store.put(tenant, file, Streams.failingAfter(length)))
        .hasMessage("cut");
    assertThat(leftovers()).isEmpty();
  }

  @Test
  void readerGetsAFile() {
    store.put(tenant, file, Streams.of("oficio"));
    assertThat(store.inspect(tenant, file, DurableFiles::read)).asString(UTF_8).isEqualTo("oficio");
  }

  @Test
  void deletionLeavesNothingOfAFileThatWasRepaired() throws IOException {
    store.put(tenant, file, Streams.of("dañado"));
    store.put(tenant, file, Streams.of("reparado"));
    assertThat(Streams.text(store.open(tenant, file))).isEqualTo("reparado");
    assertThat(store.list(tenant)).hasSize(1);

    store.delete(tenant, file);
    store.delete(tenant, file);
    assertThat(store.exists(tenant, file)).isFalse();
    assertThat(leftovers()).isEmpty();
  }

  @Test
  void onlyTheTenantsOldPartialUploadsAreDiscarded() throws IOException {
    TenantId other = new TenantId(Uuids.next());
    crashWhileUploading(tenant);
    crashWhileUploading(other);
    assertThat(store.list(tenant)).isEmpty();

    store.discardPartial(tenant, Instant.now().minusSeconds(60));
    store.discardPartial(other, Instant.now().plusSeconds(60));
    assertThat(leftovers()).hasSize(1);
    store.discardPartial(tenant, Instant.now().plusSeconds(60));
    assertThat(leftovers()).isEmpty();
  }

  @Test
  void listingPassesAThousandFilesWhileSomeAreSetAside() {
    Instant start = Instant.now().minusSeconds(2);
    List<FileId> files = Stream.generate(() -> new FileId(UUID.randomUUID())).limit(1010).toList();
    files.parallelStream().forEach(each -> store.put(tenant, each, Streams.of("x")));

    List<ContentStore.Kept> seen = new ArrayList<>();
    store
        .list(tenant)
        .forEach(
            kept -> {
              seen.add(kept);
              if (seen.size() % 500 == 0) {
                store.setAside(tenant, kept.file());
              }
            });
    assertThat(seen).extracting(ContentStore.Kept::file).containsExactlyInAnyOrderElementsOf(files);
    assertThat(seen)
        .allSatisfy(kept -> assertThat(kept.modified()).isBetween(start, Instant.now()));
  }

  @Test
  void fileSetAsideIsKeptOutOfTheWayUntilItIsDeleted() throws IOException {
    store.put(tenant, file, Streams.of("huérfano"));
    store.setAside(tenant, file);
    store.setAside(tenant, file);

    assertThat(store.exists(tenant, file)).isFalse();
    assertThat(store.list(tenant)).isEmpty();
    assertThat(leftovers()).hasSize(1);
    assertThat(textSetAside()).isEqualTo("huérfano");
    assertThat(store.listAside(tenant)).containsExactly(file);
    assertThat(store.isAside(tenant, file)).isTrue();
    assertThat(Streams.text(store.openAside(tenant, file))).isEqualTo("huérfano");

    store.delete(tenant, file);
    assertThat(store.isAside(tenant, file)).isFalse();
    assertThat(leftovers()).isEmpty();
  }
}
