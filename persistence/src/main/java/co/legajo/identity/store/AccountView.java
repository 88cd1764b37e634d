package co.legajo.identity.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A user. {@code dependencias} are the codes of their offices, and {@code dependencia}, the first
 * of them, is the main one. With {@code firma} they sign although they head no office.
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
    boolean firma,
    NivelAcceso nivelAcceso,
    boolean activo)
    implements Identified {}
