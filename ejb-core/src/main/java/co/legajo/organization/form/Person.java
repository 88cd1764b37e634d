package co.legajo.organization.form;

import co.legajo.identity.store.AccountView;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Role;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a row can say of a user. A text that they lack is empty.
 *
 * @param id null for one who does not exist yet
 * @param offices their codes, the main one first
 */
public record Person(
    @Nullable AccountId id,
    String username,
    String nombre,
    String email,
    String cargo,
    List<String> offices,
    Set<Role> roles,
    boolean firma,
    NivelAcceso clearance,
    boolean enabled) {

  /** The order of the further offices means nothing. */
  public Person {
    offices = Stream.concat(offices.stream().limit(1), offices.stream().skip(1).sorted()).toList();
  }

  public static Person of(AccountView user) {
    return new Person(
        user.id(),
        user.username(),
        user.nombre(),
        Objects.toString(user.email(), ""),
        Objects.toString(user.cargo(), ""),
        user.dependencias(),
        user.roles(),
        user.firma(),
        user.nivelAcceso(),
        user.activo());
  }

  /** What a new user has wherever their row is blank. */
  static Person newcomer(String username) {
    return new Person(
        null, username, "", "", "", List.of(), Set.of(), false, NivelAcceso.PUBLICA, true);
  }
}
