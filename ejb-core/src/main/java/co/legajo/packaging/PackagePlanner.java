package co.legajo.packaging;

import co.legajo.aip.ClosingDescription;
import co.legajo.aip.ClosingDescription.ArchivedAnexo;
import co.legajo.aip.PackageLayout;
import co.legajo.aip.store.Aip;
import co.legajo.aip.store.AipPart;
import co.legajo.aip.store.AipStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.WormObjectId;
import co.legajo.fixity.CopyLocations;
import co.legajo.fixity.Repair;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Sha256;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.IndexId;
import co.legajo.sealing.store.SealedIndexStore;
import co.legajo.signing.store.SealedVersion;
import co.legajo.tenant.Transactions;
import co.legajo.worm.CopySource;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.WormKind;
import co.legajo.worm.store.WormObjectStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Fixes the parts of a package, and announces it with its hash. The zip is never staged on disk: it
 * is made here only to be measured, and again to be stored.
 */
@ApplicationScoped
public class PackagePlanner {
  @Inject AipStore aips;
  @Inject SealedIndexStore seals;
  @Inject WormObjectStore objects;
  @Inject CopyLocations sources;
  @Inject Repair repair;
  @Inject Transactions transactions;
  @Inject BusinessClock clock;

  private record Measure(String sha256, long size) {}

  /** Does nothing if the parts are fixed already. The documents are read with nothing locked. */
  void fixParts(IndexId index) {
    transactions
        .get(() -> unplanned(index).map(this::layoutOf))
        .ifPresent(layout -> fixParts(index, layout));
  }

  private void fixParts(IndexId index, PackageLayout layout) {
    Map<FileId, Long> checksums = new HashMap<>();
    layout.closure().documents().forEach(anexo -> checksums.put(anexo.id(), checksum(anexo)));
    List<AipPart> parts = layout.parts(checksums);
    Measure measure = measure(parts);
    transactions.run(
        () ->
            aips.lockIfDue(index)
                .filter(aip -> aip.object() == null)
                .ifPresent(
                    aip -> {
                      aips.addParts(index, parts);
                      objects.announce(
                          new WormObjectId(Uuids.next()),
                          WormKind.AIP,
                          aip.expediente(),
                          index,
                          measure.sha256(),
                          measure.size());
                    }));
  }

  private Optional<Aip> unplanned(IndexId index) {
    return aips.ifDue(index).filter(aip -> aip.object() == null);
  }

  private PackageLayout layoutOf(Aip aip) {
    SealedVersion seal = seals.latest(aip.index().value()).orElseThrow();
    if (!objects.announced(seal.id(), Sha256.of(seal.bytes().value()))) {
      throw Problem.conflict("indice_danado", "El índice firmado no coincide con su huella.");
    }
    Bytes description = aips.description(aip.index());
    return new PackageLayout(
        description,
        ClosingDescription.read(description),
        aip.index(),
        seal,
        seals.sealedAt(seal),
        clock.now());
  }

  /** A damaged document is reported and, if another copy of it is sound, repaired. */
  private long checksum(ArchivedAnexo anexo) {
    CopySource document = sources.anexo(anexo.id(), anexo.tamano(), anexo.sha256());
    return checksumIfSound(document)
        .or(
            () -> {
              repair.examine(new CopyId(anexo.id().value()));
              return checksumIfSound(document);
            })
        .orElseThrow(
            () -> Problem.conflict("documento_danado", "Un documento no coincide con su huella."));
  }

  private static Optional<Long> checksumIfSound(CopySource document) {
    CRC32 crc = new CRC32();
    return document.damage(bytes -> new CheckedInputStream(bytes, crc)).isEmpty()
        ? Optional.of(crc.getValue())
        : Optional.empty();
  }

  private Measure measure(List<AipPart> parts) {
    MessageDigest digest = Sha256.digest();
    try (InputStream zip = new DigestInputStream(sources.assembled(parts), digest)) {
      long size = zip.transferTo(OutputStream.nullOutputStream());
      return new Measure(HexFormat.of().formatHex(digest.digest()), size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
