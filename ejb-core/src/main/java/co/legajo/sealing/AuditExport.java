package co.legajo.sealing;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.SUPERADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;
import static java.nio.charset.StandardCharsets.UTF_8;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.AuditLine;
import co.legajo.audit.store.AuditLineStore;
import co.legajo.evidence.ExportManifest;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.WorkingFiles;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.sealing.store.AuditSeal;
import co.legajo.signing.TimeStamps;
import co.legajo.tenant.Transactions;
import eu.europa.esig.dss.spi.exception.DSSExternalResourceException;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A log's entries as the database holds them, with its seals as the WORM store holds them. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class AuditExport {
  private static final int PAGE = 2_000;

  @Inject AuditLineStore lines;
  @Inject AuditSealChain chain;
  @Inject TimeStamps timeStamps;
  @Inject Exports exports;
  @Inject WorkingFiles files;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject Scope scope;

  /** The zip is finished before it is sent, so a slow client keeps no other export waiting. */
  @Purpose(OPERATE)
  @Allow(
      value = {AUDITOR, SUPERADMIN},
      platform = true)
  public Download export() {
    return exports.inTurn(this::make);
  }

  /** The seals are counted first, so that all their entries have committed. */
  private Download make() {
    AuditSeal latest = transactions.get(chain::latest);
    int seals = chain.lastStoredFrom(latest.stored() ? latest.number() : latest.number() - 1);
    String entity = scope.slug().value();
    byte[] manifest = new ExportManifest(chain.log(), entity, seals).stampedBy(this::stamp).bytes();
    transactions.run(
        () -> audit.record(AuditAction.AUDIT_EXPORTED, null, facts().number("sellos", seals)));
    return files.of(
        "auditoria-" + entity + ".zip", "application/zip", out -> write(manifest, seals, out));
  }

  private void write(byte[] manifest, int seals, OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.putNextEntry(new ZipEntry(ExportManifest.FILE));
    zip.write(manifest);
    for (int number = 1; number <= seals; number++) {
      int copies = 0;
      for (Bytes copy : chain.storedCopies(number)) {
        zip.putNextEntry(new ZipEntry(ExportManifest.sealFile(number, ++copies)));
        zip.write(copy.value());
      }
    }
    zip.putNextEntry(new ZipEntry(ExportManifest.ENTRIES_FILE));
    List<AuditLine> page = pageAfter(Long.MIN_VALUE);
    while (!page.isEmpty()) {
      for (AuditLine line : page) {
        zip.write((line.json() + "\n").getBytes(UTF_8));
      }
      page = pageAfter(page.get(page.size() - 1).seq());
    }
    zip.close();
  }

  private List<AuditLine> pageAfter(long seq) {
    return transactions.get(() -> lines.after(seq, PAGE));
  }

  private byte[] stamp(byte[] sha256) {
    try {
      return timeStamps.stamp(sha256);
    } catch (DSSExternalResourceException e) {
      throw new Problem(
          503,
          "estampado_no_disponible",
          "La autoridad de sellado de tiempo no responde; intente más tarde.");
    }
  }
}
