package co.legajo.register;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.records.store.RegisterStore;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.store.TermRule;
import co.legajo.register.store.TermRuleStore;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** An entity's settings for filing. A change holds for what is filed from then on. */
@Stateless
@UseCase
public class FilingSetup {
  static final String GROUP = "radicacion";

  @Inject SettingStore settings;
  @Inject RegisterStore register;
  @Inject LegalTerms law;
  @Inject TermRuleStore rules;
  @Inject BusinessClock clock;

  @Purpose(OPERATE)
  @Allow
  public FilingSettings read() {
    return FilingSettings.read(settings).spelledOut();
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public FilingSettings replace(FilingSettings wanted) {
    for (TipoRadicado tipo : TipoRadicado.values()) {
      if (register.anyOfOtherType(tipo, wanted.pattern().prefix(tipo, clock.today().getYear()))) {
        throw Problem.invalid("patron", "repetiría números que ya tienen radicados de otro tipo");
      }
    }
    FilingSettings kept =
        new FilingSettings(wanted.patron(), wanted.terminos(), LegalTerms.ruleFor(wanted));
    law.replace(GROUP, kept, this::read);
    return kept.spelledOut();
  }

  /** The departures from the law in every group of settings, not only those of filing. */
  @Purpose(OPERATE)
  @Allow
  public Page<TermRule> rules() {
    return Page.whole(rules.all());
  }
}
