package co.legajo.tenant.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Uuids;
import jakarta.persistence.Basic;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.LocalDate;
import java.util.UUID;

/**
 * The days, both included, on which someone does a user's work. The work itself stays in the user's
 * name, so nothing has to be moved when they return.
 */
@Entity
@Table(name = "absences")
public class Absence {
  @Id private UUID id;

  @Column(name = "account_id")
  private UUID accountId;

  @Column(name = "stand_in_id")
  private UUID standInId;

  @Basic private LocalDate desde;
  @Basic private LocalDate hasta;

  @Basic
  @Column(name = "by_admin")
  private boolean byAdmin;

  protected Absence() {}

  public Absence(
      AccountId absent, AccountId standIn, LocalDate desde, LocalDate hasta, boolean byAdmin) {
    this.id = Uuids.next();
    this.accountId = absent.value();
    this.standInId = standIn.value();
    this.desde = desde;
    this.hasta = hasta;
    this.byAdmin = byAdmin;
  }

  public AbsenceId id() {
    return new AbsenceId(id);
  }
}
