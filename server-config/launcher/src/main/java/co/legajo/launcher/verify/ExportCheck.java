package co.legajo.launcher.verify;

import co.legajo.evidence.Digests;
import co.legajo.evidence.ExportManifest;
import co.legajo.evidence.Seal;
import co.legajo.evidence.Stamped;
import java.io.IOException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks an audit export's manifest and chain of seals, and then its entries against them. */
final class ExportCheck {
  private final CheckedZip archive;
  private final Trust trust;
  private final Report report;
  private final Set<X509Certificate> signers = new LinkedHashSet<>();
  private final Set<Integer> inGap = new HashSet<>();
  private final NavigableMap<Integer, TimeStamp> stamps = new TreeMap<>();

  /** A copy of a seal that agrees with its own root and time stamp. */
  private record Copy(String file, String sha256, String head, Seal seal, TimeStamp stamp) {}

  ExportCheck(CheckedZip archive, Trust trust, Report report) {
    this.archive = archive;
    this.trust = trust;
    this.report = report;
  }

  void run() throws IOException {
    ExportManifest manifest = manifest();
    List<EntriesCheck.SealFile> sealFiles = chain(manifest);
    if (trust.given()) {
      requireRenewedInTime();
    }
    if (archive.claim(ExportManifest.ENTRIES_FILE)) {
      new EntriesCheck(archive, report, sealFiles, inGap).run();
    } else {
      report.fail("falta " + ExportManifest.ENTRIES_FILE + ".");
    }
    archive.unclaimed().forEach(name -> report.fail("sobra el archivo " + name + "."));
    signers.forEach(
        signer -> report.fact("Autoridad de sellado de tiempo: " + Trust.describe(signer) + "."));
  }

  private ExportManifest manifest() throws IOException {
    try {
      Stamped file = Stamped.parse(archive.read(ExportManifest.FILE, Stamped.MAX_BYTES));
      ExportManifest manifest = ExportManifest.read(file);
      TimeStamp stamp = TimeStamp.of(file);
      report.fact(
          "Exportación de auditoría de «%s» (registro %s), hecha el %s."
              .formatted(manifest.entity(), manifest.log(), stamp.time()));
      requireTrust("del manifiesto", List.of(stamp));
      return manifest;
    } catch (IllegalArgumentException e) {
      throw new Unreadable("el manifiesto de la exportación fue alterado o es de otra versión.", e);
    }
  }

  private List<EntriesCheck.SealFile> chain(ExportManifest manifest) throws IOException {
    List<EntriesCheck.SealFile> sealFiles = new ArrayList<>();
    List<Copy> previous = List.of();
    for (int number = 1; number <= manifest.seals(); number++) {
      List<Copy> copies = copiesOf(manifest, number);
      if (!copies.isEmpty()) {
        Copy copy = copies.get(0);
        requireLink(previous, copy.seal());
        requireTrust("del sello " + number, copies.stream().map(Copy::stamp).toList());
        if (copies.stream().anyMatch(other -> !other.head().equals(copy.head()))) {
          report.fail("el almacén WORM tiene versiones contradictorias del sello " + number + ".");
        }
        stamps.put(
            number,
            copies.stream()
                .map(Copy::stamp)
                .filter(stamp -> stamp.acceptedBy(trust))
                .findFirst()
                .orElse(copy.stamp()));
        sealFiles.add(EntriesCheck.SealFile.of(copy.file(), copy.seal()));
      }
      previous = copies;
    }
    report.fact("Sellos: " + manifest.seals() + ".");
    previous.stream()
        .findFirst()
        .ifPresent(
            last ->
                report.fact(
                    "Último sello: del %s, con SHA-256 %s."
                        .formatted(last.stamp().time(), last.sha256())));
    return sealFiles;
  }

  private List<Copy> copiesOf(ExportManifest manifest, int number) throws IOException {
    List<Copy> sound = new ArrayList<>();
    int found = 0;
    while (archive.claim(ExportManifest.sealFile(number, found + 1))) {
      read(ExportManifest.sealFile(number, ++found))
          .filter(
              copy -> copy.seal().number() == number && copy.seal().log().equals(manifest.log()))
          .ifPresent(sound::add);
    }
    if (found == 0) {
      report.fail("falta el sello " + number + " de " + manifest.seals() + ".");
    } else if (sound.isEmpty()) {
      report.fail("el sello " + number + " fue alterado o sustituido.");
    } else if (sound.size() < found) {
      report.warn("el sello " + number + " tiene una copia dañada; se usó otra, intacta.");
    }
    return sound;
  }

  private Optional<Copy> read(String name) throws IOException {
    byte[] bytes = archive.read(name, Stamped.MAX_BYTES);
    try {
      Stamped file = Stamped.parse(bytes);
      return Optional.of(
          new Copy(name, Digests.hex(bytes), file.head(), Seal.read(file), TimeStamp.of(file)));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** A link to a seal that is missing or damaged is not judged: that seal has already failed. */
  private void requireLink(List<Copy> previous, Seal seal) {
    boolean linked =
        seal.number() == 1
            ? seal.previous().equals(Seal.NO_PREVIOUS)
            : previous.isEmpty()
                || previous.stream().anyMatch(copy -> copy.sha256().equals(seal.previous()));
    if (!linked) {
      report.fail("el sello " + seal.number() + " no se encadena con el anterior.");
    }
    if (!previous.isEmpty()
        && previous.get(0).seal().epoch() + (seal.gapFrom() == Seal.NO_GAP ? 0 : 1)
            != seal.epoch()) {
      report.fail("la época del sello " + seal.number() + " no sigue a la del anterior.");
    } else if (seal.gapFrom() != Seal.NO_GAP) {
      report.warn("con el sello " + seal.number() + " empieza la época " + seal.epoch() + ".");
    }
    if (seal.gapFrom() != Seal.NO_GAP) {
      IntStream.range(seal.gapFrom(), seal.number()).forEach(inGap::add);
      report.warn(
          "el sello %s declara que la base de datos retrocedió a antes del sello %s."
              .formatted(seal.number(), seal.gapFrom()));
    }
  }

  /**
   * A seal's time stamp is still proof if its certificate is valid now, or was valid when a later
   * seal, itself still proof, was chained to it.
   */
  private void requireRenewedInTime() {
    Instant provedAt = trust.now();
    List<Integer> lapsed = new ArrayList<>();
    for (Map.Entry<Integer, TimeStamp> seal : stamps.descendingMap().entrySet()) {
      TimeStamp stamp = seal.getValue();
      if (stamp.expiry().isBefore(provedAt)) {
        lapsed.add(seal.getKey());
      } else {
        provedAt = stamp.time();
      }
    }
    if (!lapsed.isEmpty()) {
      report.warn(
          "el certificado del sello de tiempo venció, sin un sello posterior que lo renovara, en %d de los sellos; el último es el %d. Pida una exportación nueva."
              .formatted(lapsed.size(), lapsed.get(0)));
      report.doubt("los sellos vencieron");
    }
  }

  private void requireTrust(String whose, List<TimeStamp> found) {
    found.forEach(stamp -> signers.add(stamp.signer()));
    if (found.stream().noneMatch(stamp -> stamp.acceptedBy(trust))) {
      report.fail("el sello de tiempo " + whose + " no procede de un certificado de confianza.");
    }
  }
}
