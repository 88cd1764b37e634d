package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.kernel.Allow;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.organization.form.Templates;
import co.legajo.print.Exports;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;

/** The workbooks that an administrator downloads, edits and imports. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class ImportTemplates {
  @Inject Rosters rosters;
  @Inject Exports exports;
  @Inject Transactions transactions;

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Download offices() {
    return exports.template(() -> Templates.offices(transactions.get(rosters::lock)));
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Download users() {
    return exports.template(() -> Templates.users(transactions.get(rosters::lock)));
  }
}
