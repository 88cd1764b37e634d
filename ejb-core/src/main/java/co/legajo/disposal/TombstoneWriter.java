package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_DESTROYED;
import static co.legajo.audit.store.AuditAction.SHARED_RADICADO_KEPT;
import static co.legajo.audit.store.Facts.facts;

import co.legajo.audit.Audit;
import co.legajo.audit.store.Facts;
import co.legajo.content.DestructionTargets;
import co.legajo.content.FileCopies;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.store.Copies;
import co.legajo.disposal.store.InstrumentStore;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.Resultado;
import co.legajo.disposal.store.Tombstone;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Json;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import co.legajo.worm.WormCopies;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Records that an expediente and its radicados are destroyed, once every copy is gone. */
@ApplicationScoped
public class TombstoneWriter {
  @Inject InstrumentStore instruments;
  @Inject DestroyedRecords destroyed;
  @Inject RadicadoStore radicados;
  @Inject DocumentoStore documentos;
  @Inject LinkStore links;
  @Inject SharedSecrecy secrecy;
  @Inject InventoryStore inventory;
  @Inject Audit audit;

  @Inject BusinessClock clock;

  /** {@code extra} are those of the {@code intended} copies that appeared after it began. */
  Tombstone add(
      LoteId lote,
      Expediente expediente,
      DestructionTargets targets,
      List<LinkStore.Shared> shared,
      Copies intended,
      Copies extra) {
    ExpedienteId id = expediente.id();
    expediente.destroyed();
    secrecy.keepAll(expediente);
    links.endByDisposal(id, clock.instant());
    destroyed.mark(targets.radicados(), facts().id("expediente_id", id).id("lote_id", lote));
    for (LinkStore.Shared kept : shared) {
      Facts facts =
          facts()
              .id("radicado_id", kept.radicado())
              .id("expediente_eliminado", id)
              .id("expediente_conservado", kept.other());
      audit.record(SHARED_RADICADO_KEPT, id, facts);
      audit.record(SHARED_RADICADO_KEPT, kept.other(), facts);
    }
    Tombstone tombstone =
        new Tombstone(
            id,
            expediente.numero(),
            expediente.subserie(),
            lote,
            clock.now(),
            mention(targets.radicados()),
            mention(shared.stream().map(LinkStore.Shared::radicado).toList()),
            documentos.among(targets.radicados()),
            intended.of(FileCopies.KIND).size(),
            intended.of(WormCopies.KIND).size(),
            extra.of(WormCopies.KIND),
            intended.counts(),
            Acta.METHOD);
    instruments.add(tombstone);
    audit.record(
        EXPEDIENTE_DESTROYED,
        id,
        facts().id("lote_id", lote).ids("radicados", targets.radicados()));
    return tombstone;
  }

  /** After a restore. A radicado that the tombstone omits had been taken out by then. */
  void reinstate(Expediente expediente, Tombstone tombstone) {
    ExpedienteId id = expediente.id();
    Instant at = tombstone.eliminadoAt().toInstant();
    secrecy.keepAll(expediente);
    List<RadicadoId> takenOut = new ArrayList<>(links.radicadosOf(id));
    takenOut.removeAll(tombstone.destroyed());
    takenOut.removeAll(tombstone.kept());
    takenOut.forEach(radicado -> links.unlink(id, radicado, at));
    links.endByDisposal(id, at);
    expediente.destroyed();
    inventory.settle(tombstone.loteId(), id, Resultado.ELIMINADO, List.of());
    if (instruments.tombstone(id).isEmpty()) {
      instruments.add(tombstone);
    }
  }

  /** After a restore, for those of the radicados that the backup has. */
  void reinstateRadicados(List<RadicadoId> ids, Tombstone tombstone, Set<? extends Coded> causes) {
    List<RadicadoId> known =
        ids.stream().filter(radicados.levels(ids, Visibility.ALL)::containsKey).toList();
    links.unlinkEverywhere(known, tombstone.eliminadoAt().toInstant());
    destroyed.mark(
        known,
        facts()
            .id("expediente_id", tombstone.expedienteId())
            .id("lote_id", tombstone.loteId())
            .codes("causas", causes));
  }

  private List<Tombstone.Mention> mention(List<RadicadoId> ids) {
    return List.of(Json.project(radicados.refs(ids, Visibility.ALL), Tombstone.Mention[].class));
  }
}
