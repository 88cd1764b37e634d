package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_UPDATED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.FieldEdits;
import co.legajo.content.History;
import co.legajo.content.store.ExpedienteId;
import co.legajo.correspondence.AbandonedTasks;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.LastReaders;
import co.legajo.records.Reclassification;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteText;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.Soporte;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Objects;

/** Changing an expediente's description, place and secrecy. */
@Stateless
@UseCase
public class ExpedienteEditing {
  @Inject ExpedienteStore expedientes;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject Reclassification reclassification;
  @Inject SharedSecrecy shared;
  @Inject AbandonedTasks abandoned;
  @Inject LastReaders lastReaders;
  @Inject PaperChecks paper;
  @Inject History history;
  @Inject BusinessClock clock;

  /** Once it is closed, only its secrecy and its place on the shelves can change. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public ExpedienteView update(ExpedienteId id, ExpedienteChange change) {
    Expediente expediente = expedienteAccess.take(id);
    ExpedienteView before = expedienteAccess.show(expediente);
    FieldEdits changes = new FieldEdits();
    String nombre = changes.required("nombre", before.nombre(), change.nombre());
    String descripcion =
        changes.optional("descripcion", before.descripcion(), change.descripcion());
    Integer folios = changes.optional("folios", before.folios(), change.folios());
    expediente.changeSupport(changes.required("soporte", before.soporte(), change.soporte()));
    if (changes.any()) {
      expediente.requireOpen();
    }
    boolean losesPaper =
        change.soporte() == Soporte.ELECTRONICO && before.soporte() != Soporte.ELECTRONICO;
    if (losesPaper) {
      paper.requireNone(id);
    }
    Secrecy stored = expedientes.secrecyOf(id);
    LocalDate origin = requireNonNullElse(before.fechaApertura(), clock.today());
    Secrecy secrecy = reclassification.decide(id, stored, origin, change, changes);
    FieldEdits typed = new FieldEdits();
    String caja = typed.optional("caja", before.caja(), change.caja());
    String carpeta = typed.optional("carpeta", before.carpeta(), change.carpeta());
    String ubicacion = typed.optional("ubicacion", before.ubicacion(), change.ubicacion());
    if (before.cajaId() != null && losesPaper) {
      caja = null;
      carpeta = null;
    }
    if (Objects.equals(ubicacion, before.ubicacion())) {
      ubicacion = before.ownUbicacion();
    }
    if (changes.any() || typed.any()) {
      expedientes.save(
          id,
          new ExpedienteText(
              nombre, descripcion, secrecy.fundamento(), caja, carpeta, ubicacion, folios),
          !Objects.equals(ubicacion, before.ubicacion()));
      noteMove(changes, before, expedienteAccess.show(expediente));
    }
    if (changes.any()) {
      changes.note("motivo", null, change.motivo());
      history.record(
          EXPEDIENTE_UPDATED, id, facts().code("nivel_acceso", secrecy.nivel()), changes);
    }
    if (!secrecy.equals(stored)) {
      shared.reclassify(expediente, secrecy).forEach(abandoned::followLevel);
    }
    if (!before.nivelAcceso().reaches(secrecy.on(clock.today()).nivel())) {
      lastReaders.requireAReaderOf(id);
    }
    return expedienteAccess.show(expediente);
  }

  /** As it came out, since a box gives the file its own spelling and its shelf. */
  private static void noteMove(FieldEdits changes, ExpedienteView before, ExpedienteView after) {
    changes.note("caja", before.caja(), after.caja());
    changes.note("carpeta", before.carpeta(), after.carpeta());
    changes.note("ubicacion", before.ubicacion(), after.ubicacion());
  }
}
