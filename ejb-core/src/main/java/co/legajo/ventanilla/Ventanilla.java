package co.legajo.ventanilla;

import static co.legajo.kernel.Intent.PUBLIC_READ;
import static co.legajo.kernel.Intent.PUBLIC_WRITE;

import co.legajo.citizen.store.Politica;
import co.legajo.citizen.store.PoliticaStore;
import co.legajo.kernel.Anonymous;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.TenantRef;
import co.legajo.kernel.store.TenantSlug;
import co.legajo.records.store.TipoPeticion;
import co.legajo.register.FilingSettings;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the public needs before and after filing. In a suspension only the entity's name and its
 * notice stay up.
 */
@Stateless
@UseCase
public class Ventanilla {
  @Inject PoliticaStore politicas;
  @Inject SettingStore settings;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** An entity as the public sees it; {@code canalAbierto} is false while it is suspended. */
  public record PublicEntity(String nombre, String zona, LocalDate hoy, boolean canalAbierto) {}

  /** A kind of petition, and its term in this entity. */
  public record Term(TipoPeticion tipoPeticion, int diasHabiles) {}

  @Purpose(PUBLIC_READ)
  @Anonymous
  public PublicEntity entity(TenantSlug tenant) {
    TenantRef entity = scope.tenant();
    return new PublicEntity(
        entity.nombre(), entity.zone().getId(), clock.today(), entity.operative());
  }

  @Purpose(PUBLIC_READ)
  @Anonymous
  public Politica politica(TenantSlug tenant, @Nullable Integer version) {
    return politicas.find(version).orElseThrow(Problem::notFound);
  }

  @Purpose(PUBLIC_WRITE)
  @Anonymous
  public Page<Term> terms(TenantSlug tenant) {
    FilingSettings filing = FilingSettings.read(settings);
    return Page.whole(
        Arrays.stream(TipoPeticion.values())
            .map(tipo -> new Term(tipo, filing.days(tipo)))
            .toList());
  }
}
