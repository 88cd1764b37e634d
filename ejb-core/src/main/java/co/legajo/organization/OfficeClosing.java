package co.legajo.organization;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.citizen.ReceivingOffice;
import co.legajo.correspondence.OpenWork;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.organization.store.OfficeUse;
import co.legajo.organization.store.OfficeUseStore;
import co.legajo.tenant.Transactions;
import co.legajo.tenant.store.Account;
import co.legajo.tenant.store.Office;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;

/** Closes an office into its successor, or deletes one that nothing has used. */
@Stateless
@UseCase
public class OfficeClosing {
  @Inject DependenciaStore offices;
  @Inject OfficeUseStore uses;
  @Inject AccountStore accounts;
  @Inject ReceivingOffice counter;
  @Inject OpenWork work;
  @Inject Transactions transactions;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** The code of the office that takes over. */
  public record Closure(@NotBlank String sucesora) {}

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public OfficeUse use(DependenciaId id) {
    return uses.of(offices.view(id).id());
  }

  /** Repeating it with the same successor moves whatever work a failure left behind. */
  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public Dependencia close(DependenciaId id, Closure closure) {

    Dependencia successor = transactions.get(() -> closeInto(id, closure.sucesora()));
    work.moveOffice(id, successor);
    work.releaseAll();
    return transactions.get(() -> offices.view(id));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @TransactionAttribute(NOT_SUPPORTED)
  public void delete(DependenciaId id) {
    transactions.run(() -> deleteUnused(id));
    work.releaseAll();
  }

  private void deleteUnused(DependenciaId id) {
    accounts.lockAll();
    Dependencia office = offices.view(id);
    if (office.sucesora() != null || !uses.of(id).none() || counter.isChosen(office.codigo())) {
      throw Problem.conflict(
          "dependencia_en_uso",
          "Solo se borra una dependencia sin radicados, TRD, usuarios, subordinadas ni buzones, y que no reciba las PQRSD. Puede cerrarla.");
    }
    offices.delete(id);
    audit.record(AuditAction.OFFICE_DELETED, id);
  }

  private Dependencia closeInto(DependenciaId id, String code) {
    accounts.lockAll();
    Office office = offices.get(id);
    Dependencia successor = offices.named(code, "sucesora");
    if (successor.id().equals(office.sucesora())) {
      return successor;
    }
    office.requireOpen();
    if (successor.id().equals(id)) {
      throw Problem.invalid("sucesora", "debe ser otra dependencia");
    }
    OfficeUse use = uses.of(id);
    takeOutOfTree(office, successor.id());
    for (Account member : accounts.membersOf(id)) {
      member.belongTo(
          member.offices().stream().map(own -> own.equals(id) ? successor.id() : own).toList());
    }
    uses.bequeath(id, successor.id());
    if (counter.isChosen(office.codigo())) {
      counter.choose(successor.codigo());
    }
    audit.record(
        AuditAction.OFFICE_CLOSED,
        id,
        facts()
            .id("sucesora_id", successor.id())
            .number("tramites", use.tramites())
            .number("expedientes", use.expedientes())
            .number("usuarios", use.usuarios()));
    return successor;
  }

  /**
   * A successor from below first takes the closed office's place, or the tree would get a cycle.
   */
  private void takeOutOfTree(Office office, DependenciaId successor) {
    if (offices.isWithin(successor, office.id())) {
      offices.get(successor).placeUnder(office.padre());
    }
    offices.childrenOf(office.id()).forEach(child -> child.placeUnder(successor));
    offices.predecessorsOf(office.id()).forEach(earlier -> earlier.passTo(successor));
    office.closeInto(successor, clock.today());
  }
}
