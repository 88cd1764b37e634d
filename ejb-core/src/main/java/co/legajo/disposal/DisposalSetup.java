package co.legajo.disposal;

import static co.legajo.audit.store.AuditAction.SETTINGS_CHANGED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.disposal.store.LoteStore;
import co.legajo.disposal.store.Publication;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.SettingStore;
import co.legajo.register.LegalTerms;
import co.legajo.register.store.TermRule;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity's settings for disposal. A change applies to the lotes published after it. */
@Stateless
@UseCase
public class DisposalSetup {
  private static final String GROUP = "eliminacion";

  @Inject SettingStore settings;
  @Inject LoteStore lotes;
  @Inject LegalTerms law;
  @Inject Audit audit;

  /**
   * For how many business days an inventory is published. Fewer than the law's need the {@code
   * norma} that allows them.
   */
  public record DisposalSettings(
      @NotNull @Min(1) @Max(365) Integer diasOposicion,
      @Size(max = TermRule.LONGEST) @Nullable String norma)
      implements LegalTerms.Bounded {
    static DisposalSettings read(SettingStore settings) {
      return settings
          .read(GROUP, DisposalSettings.class)
          .orElse(new DisposalSettings(Publication.LEGAL_DAYS, null));
    }

    @Override
    public List<TermRule.Departure> departures() {
      return diasOposicion < Publication.LEGAL_DAYS
          ? List.of(new TermRule.Departure("dias_oposicion", diasOposicion, Publication.LEGAL_DAYS))
          : List.of();
    }
  }

  @Purpose(OPERATE)
  @Allow
  public DisposalSettings read() {
    return DisposalSettings.read(settings);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public DisposalSettings replace(DisposalSettings wanted) {
    int days = wanted.diasOposicion();
    String norma = LegalTerms.ruleFor(wanted);
    DisposalSettings kept = new DisposalSettings(days, norma);
    law.replace(GROUP, kept, this::read);
    if (norma != null) {
      lotes
          .groundShortWindows(days, norma)
          .forEach(
              lote -> audit.record(SETTINGS_CHANGED, lote, facts().fields(List.of("norma_plazo"))));
    }
    return kept;
  }
}
