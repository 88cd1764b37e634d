package co.legajo.identity.store;

import static java.util.Objects.requireNonNullElse;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A user. {@code dependencias} are the codes of their offices, and {@code dependencia}, the first
 * of them, is the main one. They head those in {@code jefeDe}.
 */
public record AccountView(
    AccountId id,
    String username,
    String nombre,
    @Nullable String email,
    @Nullable String cargo,
    Set<Role> roles,
    @Nullable String dependencia,
    List<String> dependencias,
    List<String> jefeDe,
    boolean firma,
    NivelAcceso nivelAcceso,
    boolean activo)
    implements Identified {

  /** Chiefs sign, and so does whoever was granted {@code firma}. */
  public boolean signs() {
    return firma || !jefeDe.isEmpty();
  }

  /** By their own post, and not as anyone's stand-in. */
  public boolean belongsTo(Dependencia office) {
    String open = requireNonNullElse(office.sucesora(), office.codigo());
    return dependencias.contains(open) || jefeDe.contains(open);
  }

  /** The code of the office to which work moves when it is given to them. */
  public Optional<String> home() {
    return Stream.concat(dependencias.stream(), jefeDe.stream()).findFirst();
  }
}
