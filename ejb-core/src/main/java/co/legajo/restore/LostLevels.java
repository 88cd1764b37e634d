package co.legajo.restore;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.AbandonedTasks;
import co.legajo.correspondence.Correspondence;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.outbox.EventConsumer;
import co.legajo.outbox.store.EventType;
import co.legajo.records.Reclassification;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.SecrecyStore;
import co.legajo.worm.EntityLedger;
import co.legajo.worm.store.LedgerKind;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes each rise of a level to the ledger, and repeats those that a restore has undone. */
@ApplicationScoped
public class LostLevels implements EventConsumer {
  private static final String GROUND =
      "Ley 1712 de 2014, arts. 18 y 19; nivel repuesto tras una restauración";

  @Inject EntityLedger ledger;
  @Inject RadicadoStore radicados;
  @Inject ExpedienteStore expedientes;
  @Inject SecrecyStore secrecies;
  @Inject SharedSecrecy secrecy;
  @Inject Reclassification reclassification;
  @Inject Correspondence correspondence;
  @Inject AbandonedTasks abandoned;
  @Inject BusinessClock clock;

  /** The ledger's entry for a record whose access level was raised. */
  @StoredFormat
  record RaisedLevel(
      UUID record, NivelAcceso nivel, @Nullable LocalDate reservaHasta, Instant at) {}

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.LEVEL_RAISED);
  }

  @Override
  public void accept(UUID record) {
    Secrecy now =
        isExpediente(record)
            ? expedientes.secrecyOf(new ExpedienteId(record))
            : secrecies.effective(new RadicadoId(record)).orElse(Secrecy.NONE);
    if (!Secrecy.NONE.covers(now)) {
      ledger.writeAhead(
          LedgerKind.NIVEL,
          new RaisedLevel(record, now.nivel(), now.reservaHasta(), clock.instant()));
    }
  }

  /** It skips a record that the backup lacks, or that has been destroyed. */
  void reinstate(List<String> lostEntries) {
    for (String name : lostEntries.stream().filter(LedgerKind.NIVEL::names).toList()) {
      RaisedLevel lost = ledger.read(name, RaisedLevel.class);
      Secrecy floor = new Secrecy(lost.nivel(), GROUND, lost.reservaHasta());
      if (isExpediente(lost.record())) {
        raise(expedientes.lock(new ExpedienteId(lost.record())), floor);
      } else if (secrecies.effective(new RadicadoId(lost.record())).isPresent()) {
        raise(new RadicadoId(lost.record()), floor);
      }
    }
  }

  private void raise(Expediente expediente, Secrecy floor) {
    Secrecy stored = expedientes.secrecyOf(expediente.id());
    if (!stored.covers(floor)) {
      expedientes.setGround(expediente.id(), floor.fundamento());
      reclassification.recordRule(expediente.id(), stored, floor, expediente.id());
      secrecy.reclassify(expediente, floor).forEach(abandoned::followLevel);
    }
  }

  private void raise(RadicadoId id, Secrecy floor) {
    radicados.lock(correspondence.involving(id));
    if (reclassification.raise(id, floor, id)) {
      correspondence.followOwnSecrecy(id);
      abandoned.followLevel(id);
    }
  }

  private boolean isExpediente(UUID record) {
    return !expedientes.withText(List.of(record.toString())).isEmpty();
  }
}
