package co.legajo.citizen;

import static co.legajo.audit.store.AuditAction.POLITICA_PUBLISHED;
import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.audit.SettingChanges;
import co.legajo.citizen.store.Politica;
import co.legajo.citizen.store.PoliticaStore;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entity's settings for the public's channel, and its data-protection notice. */
@Stateless
@UseCase
public class ChannelSetup {
  @Inject SettingChanges changes;
  @Inject PoliticaStore politicas;
  @Inject DependenciaStore offices;
  @Inject ReceivingOffice office;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** The code of the office that gets what the public sends. */
  public record ChannelSettings(@Nullable String dependencia) {}

  /** A new text for the notice. */
  public record NewPolitica(@NotBlank @Size(max = 100_000) String texto) {}

  @Purpose(OPERATE)
  @Allow
  public ChannelSettings read() {
    return office.settings();
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public ChannelSettings replace(ChannelSettings wanted) {
    Optional<Dependencia> chosen = Optional.ofNullable(wanted.dependencia()).map(offices::named);
    changes.replace(
        ReceivingOffice.GROUP,
        new ChannelSettings(chosen.map(Dependencia::codigo).orElse(null)),
        office::settings,
        () -> facts().id("dependencia_id", chosen.map(Dependencia::id).orElse(null)));
    return office.settings();
  }

  /** The same text again makes no new version. */
  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Politica publish(NewPolitica wanted) {
    politicas.lockAll();
    Politica latest = politicas.find(null).orElseThrow();
    if (latest.texto().equals(wanted.texto())) {
      return latest;
    }
    Politica next = new Politica(latest.version() + 1, wanted.texto(), clock.now());
    politicas.add(next);
    audit.record(POLITICA_PUBLISHED, null, facts().number("version", next.version()));
    return next;
  }
}
