package co.legajo.casefile;

import static co.legajo.audit.store.AuditAction.EXPEDIENTE_OPENED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteText;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.Soporte;
import co.legajo.register.YearlyNumbers;
import co.legajo.retention.store.Subserie;
import co.legajo.retention.store.SubserieStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;

/** Opening expedientes. */
@Stateless
@UseCase
public class ExpedienteOpening {
  @Inject ExpedienteStore expedientes;
  @Inject SubserieStore subseries;
  @Inject DependenciaStore offices;
  @Inject CustodyStore custody;
  @Inject YearlyNumbers numbers;
  @Inject ExpedienteAccess expedienteAccess;
  @Inject Audit audit;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public ExpedienteView open(NewExpediente request) {
    Subserie rule = subseries.named(request.subserieId());
    rule.requireInForce();
    DependenciaId office = offices.heirOf(rule.dependencia()).id();
    if (!scope.caller().hasAny(ARCHIVISTA) && !scope.caller().worksIn(office)) {
      throw Problem.forbidden(
          "La subserie es de la dependencia " + rule.dependencia() + ", que no es la suya.");
    }
    OffsetDateTime now = clock.now();
    LocalDate today = now.toLocalDate();
    Secrecy secrecy =
        Secrecy.NONE.with(
            request.nivelAcceso(), request.fundamento(), request.reservaHasta(), today, today);
    boolean onPaper = request.caja() != null || request.carpeta() != null;
    Soporte soporte =
        requireNonNullElse(request.soporte(), onPaper ? Soporte.HIBRIDO : Soporte.ELECTRONICO);
    Expediente expediente =
        new Expediente(
            numbers.next(YearlyNumbers.EXPEDIENTES, now), rule.id(), soporte, secrecy, today);
    expedientes.add(expediente);
    expedientes.save(
        expediente.id(),
        new ExpedienteText(
            request.nombre(),
            request.descripcion(),
            secrecy.fundamento(),
            request.caja(),
            request.carpeta(),
            request.ubicacion(),
            request.folios()));
    custody.give(expediente.id(), office);
    audit.record(
        EXPEDIENTE_OPENED,
        expediente.id(),
        facts().id("subserie_id", rule.id()).code("nivel_acceso", secrecy.nivel()));
    return expedienteAccess.show(expediente);
  }
}
