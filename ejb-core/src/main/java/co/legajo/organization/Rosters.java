package co.legajo.organization;

import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.organization.form.Person;
import co.legajo.organization.form.Roster;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Reads all of an entity's offices and users. */
@ApplicationScoped
public class Rosters {
  @Inject DependenciaStore offices;
  @Inject AccountStore accounts;

  /** Nobody else changes them until the transaction ends. */
  Roster lock() {
    accounts.lockAll();
    return new Roster(offices.all(), accounts.all().stream().map(Person::of).toList());
  }
}
