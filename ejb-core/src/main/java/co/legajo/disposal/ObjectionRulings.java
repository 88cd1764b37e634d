package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.OBJECTION_ANSWERED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.AUDITOR;
import static co.legajo.kernel.store.Role.COMITE;

import co.legajo.audit.Audit;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.Correspondence;
import co.legajo.disposal.store.EstadoOposicion;
import co.legajo.disposal.store.InventoryStore;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.Motivo;
import co.legajo.disposal.store.Objection;
import co.legajo.disposal.store.ObjectionStore;
import co.legajo.disposal.store.Resultado;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.Notifier;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.RadicadoStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The committee answers each objection. One that it upholds withdraws its expedientes. */
@Stateless
@UseCase
public class ObjectionRulings {
  @Inject LoteStore lotes;
  @Inject InventoryStore inventory;
  @Inject ObjectionStore objections;
  @Inject RadicadoStore radicados;
  @Inject Notifier notifier;
  @Inject Correspondence correspondence;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The answer goes into the acta. With {@code expedientes}, it is upheld only for those. */
  public record ObjectionAnswer(
      @NotNull Boolean aceptada,
      @NotBlank @Size(max = 4000) String motivo,
      @Size(min = 1, max = 5000) @Nullable List<@NotNull ExpedienteId> expedientes) {}

  @Purpose(OPERATE)
  @Allow({ARCHIVISTA, COMITE, AUDITOR})
  public Page<Objection> list(LoteId lote, PageRequest page) {
    return objections.page(lotes.summary(lote).id(), page);
  }

  @Purpose(OPERATE)
  @Allow(COMITE)
  public Objection answer(LoteId id, RadicadoId radicado, ObjectionAnswer answer) {
    lotes.lock(id);
    Objection open = objections.get(id, radicado);
    if (open.estado() != EstadoOposicion.ABIERTA) {
      throw Problem.conflict("oposicion_respondida", "El comité ya respondió esta oposición.");
    }
    List<ExpedienteId> objected =
        open.expedientes().isEmpty() ? inventory.all(id) : open.expedientes();
    List<ExpedienteId> withdrawn = withdrawnBy(answer, objected);
    EstadoOposicion upheld =
        withdrawn.size() < objected.size()
            ? EstadoOposicion.ACEPTADA_EN_PARTE
            : EstadoOposicion.ACEPTADA;
    objections.answer(
        radicado,
        answer.aceptada() ? upheld : EstadoOposicion.RECHAZADA,
        answer.motivo(),
        withdrawn,
        scope.caller().id(),
        clock.instant());
    withdrawn.forEach(
        expediente ->
            inventory.settle(id, expediente, Resultado.OMITIDO, List.of(Motivo.OPOSICION)));
    Objection answered = objections.get(id, radicado);
    audit.record(
        OBJECTION_ANSWERED,
        id,
        facts()
            .id("radicado_id", radicado)
            .code("estado", answered.estado())
            .ids("retirados", answered.retirados()));
    correspondence.resolve(radicado);
    Message message =
        new Message(
            TipoNotificacion.OPOSICION_RESPONDIDA,
            radicado,
            "Respuesta a su oposición " + open.numero(),
            answered.answerInWords());
    radicados.inForce(radicado).ifPresent(filed -> notifier.toAddress(filed.remitente(), message));
    return answered;
  }

  private static List<ExpedienteId> withdrawnBy(
      ObjectionAnswer answer, List<ExpedienteId> objected) {
    List<ExpedienteId> chosen = answer.expedientes();
    if (chosen == null) {
      return answer.aceptada() ? objected : List.of();
    }
    if (!answer.aceptada() || !Set.copyOf(objected).containsAll(chosen)) {
      throw Problem.invalid(
          "expedientes", "solo se indican al aceptar, y deben estar entre los objetados");
    }
    return chosen.stream().distinct().toList();
  }
}
