package co.legajo.kernel.store;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The account behind a request, as our own tables describe it at that moment. {@code dependencia}
 * is its main office.
 */
public record Caller(
    AccountId id,
    String username,
    Set<Role> roles,
    @Nullable DependenciaId dependencia,
    NivelAcceso clearance,
    Reach reach,
    boolean namedReader) {

  public boolean hasAny(Role... wanted) {
    return Arrays.stream(wanted).anyMatch(roles::contains);
  }

  public boolean worksIn(DependenciaId office) {
    return reach.own().contains(office);
  }

  /** They work in it, or head an office above it. */
  public boolean oversees(DependenciaId office) {
    return worksIn(office) || reach.below().contains(office);
  }

  /** They are that user, or stand in for them today. */
  public boolean actsAs(@Nullable AccountId user) {
    return user != null && (user.equals(id) || reach.standsInFor().contains(user));
  }

  /** Themself, and those whom they stand in for today. */
  public List<AccountId> actingAs() {
    return Stream.concat(Stream.of(id), reach.standsInFor().stream()).toList();
  }
}
