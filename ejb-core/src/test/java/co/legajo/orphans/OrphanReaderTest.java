package co.legajo.orphans;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.WormObjectId;
import co.legajo.kernel.store.Uuids;
import co.legajo.orphans.store.LostClosing;
import co.legajo.orphans.store.Orphan;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class OrphanReaderTest {
  @Test
  void packageNamesEveryVersionOfItsDocumentosAndHashesOnlyTheLast() throws IOException {
    ByteArrayOutputStream aip = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(aip);
        InputStream stored =
            getClass().getResourceAsStream("/co/legajo/worm/stored/closure-4.json")) {
      zip.putNextEntry(new ZipEntry("uuid/metadata/descriptive/expediente.json"));
      requireNonNull(stored).transferTo(zip);
    }
    Supplier<InputStream> bytes = () -> new ByteArrayInputStream(aip.toByteArray());
    Orphan found = OrphanReader.object(new WormObjectId(Uuids.next()), "1", bytes).orElseThrow();

    LostClosing closing = OrphanReader.closing(found, bytes).orElseThrow();

    RadicadoId policy = new RadicadoId(id(41));
    assertThat(closing.documents())
        .contains(
            new LostClosing.Document(new FileId(id(42)), null, policy),
            new LostClosing.Document(new FileId(id(43)), "cd".repeat(32), policy));
  }

  private static UUID id(int number) {
    return UUID.fromString("01950000-0000-7000-8000-0000000000" + number);
  }
}
