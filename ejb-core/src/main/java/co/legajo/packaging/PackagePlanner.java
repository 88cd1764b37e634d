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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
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

  /** Does nothing if the parts are fixed already. The documents are read with nothing locked. */
  void fixParts(IndexId index) {
    Predicate<Aip> unplanned = aip -> aip.object() == null;
    PackageLayout layout =
        transactions
            .get(() -> aips.ifDue(index).filter(unplanned).map(this::layoutOf))
            .orElse(null);
    if (layout == null) {
      return;
    }
    Map<FileId, Long> checksums = new HashMap<>();
    layout.closure().documents().forEach(anexo -> checksums.put(anexo.id(), checksum(anexo)));
    List<AipPart> parts = layout.parts(checksums);
    Sha256.Measure zip = Sha256.measure(sources.assembled(parts));
    transactions.run(
        () -> aips.lockIfDue(index).filter(unplanned).ifPresent(aip -> announce(aip, parts, zip)));
  }

  private void announce(Aip aip, List<AipPart> parts, Sha256.Measure zip) {
    aips.addParts(aip.index(), parts);
    WormObjectId id = new WormObjectId(Uuids.next());
    objects.announce(id, WormKind.AIP, aip.expediente(), aip.index(), zip.sha256(), zip.size());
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
    Optional<Long> checksum = checksumIfSound(document);
    if (checksum.isEmpty()) {
      repair.examine(new CopyId(anexo.id().value()));
      checksum = checksumIfSound(document);
    }
    return checksum.orElseThrow(
        () -> Problem.conflict("documento_danado", "Un documento no coincide con su huella."));
  }

  private static Optional<Long> checksumIfSound(CopySource document) {
    CRC32 crc = new CRC32();
    return document.damage(bytes -> new CheckedInputStream(bytes, crc)).isEmpty()
        ? Optional.of(crc.getValue())
        : Optional.empty();
  }
}
