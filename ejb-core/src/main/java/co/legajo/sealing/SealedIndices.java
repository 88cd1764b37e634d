package co.legajo.sealing;

import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.store.AuditAction;
import co.legajo.content.store.ExpedienteId;
import co.legajo.kernel.store.Bytes;
import co.legajo.outbox.store.EventType;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexId;
import co.legajo.records.store.IndexStore;
import co.legajo.sealing.store.SealedIndexStore;
import co.legajo.signing.SealedBytes;
import co.legajo.signing.store.SealedVersion;
import co.legajo.signing.store.SealedVersionStore;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Seals indices and renews their seals. Only a sealed index goes into the WORM store. */
@ApplicationScoped
public class SealedIndices extends SealedDocuments {
  @Inject ExpedienteStore expedientes;
  @Inject IndexStore indices;
  @Inject SealedIndexStore seals;

  /** Seals an index unless it is sealed or being destroyed. Call it in no transaction. */
  public void seal(IndexId id) {
    transactions
        .get(
            () -> seals.latest(id.value()).isPresent() ? Optional.<Index>empty() : indices.find(id))
        .map(index -> signatures.sealXml(index.xml()))
        .ifPresent(signed -> transactions.run(() -> keep(id.value(), 0, signed)));
  }

  /** Whether the last index of an expediente is sealed; null if it has never been closed. */
  public @Nullable Boolean lastIsSealed(ExpedienteId expediente) {
    return seals.lastIsSealed(expediente).orElse(null);
  }

  @Override
  protected SealedVersionStore versions() {
    return seals;
  }

  @Override
  protected SealedBytes renewed(Bytes xml) {
    return signatures.renewXml(xml);
  }

  /** Nor does it keep anything if the expediente's destruction has begun meanwhile. */
  @Override
  protected void keep(UUID document, int renewal, SealedBytes signed) {
    IndexId index = new IndexId(document);
    ExpedienteId owner =
        indices.find(index).map(Index::expediente).filter(this::lockIfKept).orElse(null);
    if (owner == null
        || seals.latest(document).filter(last -> last.renewal() >= renewal).isPresent()) {
      return;
    }
    SealedVersion sealed = signed.asVersion(renewal);
    boolean first = renewal == 0;
    seals.add(index, sealed, signed.at());
    archiver.announce(
        first ? WormKind.INDICE : WormKind.FIRMA_LTA_RENOVADA, owner, sealed.id(), sealed.bytes());
    audit.record(
        first ? AuditAction.INDEX_SEALED : AuditAction.SIGNATURE_RENEWED,
        owner,
        facts().id("indice_id", index).time("comprobable_hasta", sealed.provableUntil()));
    outbox.emit(EventType.EXPEDIENTE_PROTECTION_CHANGED, owner);
    if (first) {
      outbox.emit(EventType.INDEX_SEALED, owner);
    }
  }

  private boolean lockIfKept(ExpedienteId id) {
    EstadoExpediente estado = expedientes.lock(id).estado();
    return estado == EstadoExpediente.ABIERTO || estado == EstadoExpediente.CERRADO;
  }
}
