package co.legajo.tenant.store;

import co.legajo.audit.store.Actor;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Role;
import co.legajo.kernel.store.UuidColumn;
import co.legajo.kernel.store.Uuids;
import jakarta.persistence.Basic;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user of an entity or of the platform, known by the issuer and subject of their tokens. */
@Entity
@Table(name = "accounts")
public class Account {
  /** The issuer of built-in accounts' tokens. */
  public static final String BUILT_IN = "legajo";

  @Id private UUID id;
  @Basic private String issuer;
  @Basic private String subject;
  private String username;
  @Basic private String nombre;
  @Basic private @Nullable String email;
  @Basic private @Nullable String cargo;
  private boolean firma;
  private String roles;
  private boolean activo;

  @Column(name = "password_hash")
  private @Nullable String passwordHash;

  @Column(name = "password_version")
  private int passwordVersion;

  @Column(name = "password_provisional")
  private boolean passwordProvisional;

  @Column(name = "dependencia_id")
  private @Nullable UUID dependenciaId;

  @ElementCollection
  @CollectionTable(name = "further_offices", joinColumns = @JoinColumn(name = "account_id"))
  @Column(name = "dependencia_id")
  @Convert(converter = UuidColumn.class)
  private Set<UUID> furtherOffices = new HashSet<>();

  @Column(name = "nivel_acceso")
  private String nivelAcceso;

  protected Account() {}

  /** A password given here is provisional. With none, the owner is to be invited. */
  public Account(String username, String nombre, @Nullable String passwordHash, Set<Role> roles) {
    this.id = Uuids.next();
    this.issuer = BUILT_IN;
    this.subject = id.toString();
    this.username = normalized(username);
    this.nombre = nombre;
    this.passwordHash = passwordHash;
    this.passwordProvisional = passwordHash != null;
    this.roles = joined(roles);
    this.nivelAcceso = NivelAcceso.PUBLICA.code();
    this.activo = true;
  }

  /** It has no roles. Its name has a colon, so it cannot be mistaken for a built-in account's. */
  public static Account ofProvider(String issuer, String subject, String username, String nombre) {
    Account account = new Account("oidc:" + username, nombre, null, Set.of());
    account.issuer = issuer;
    account.subject = subject;
    return account;
  }

  public static String normalized(String username) {
    return username.strip().toLowerCase(Locale.ROOT);
  }

  public AccountId id() {
    return new AccountId(id);
  }

  public String username() {
    return username;
  }

  public boolean enabled() {
    return activo;
  }

  public Optional<String> passwordHash() {
    return Optional.ofNullable(passwordHash);
  }

  /** Its owner has yet to accept an invitation. */
  public boolean awaitsPassword() {
    return builtIn() && passwordHash == null;
  }

  /** An administrator chose it, so the console has its owner replace it. */
  public boolean passwordProvisional() {
    return passwordProvisional;
  }

  public boolean builtIn() {
    return issuer.equals(BUILT_IN);
  }

  public int passwordVersion() {
    return passwordVersion;
  }

  public void requireBuiltIn() {
    if (!builtIn()) {
      throw Problem.conflict(
          "cuenta_externa", "La contraseña de esta cuenta se cambia en el proveedor de identidad.");
    }
  }

  public String nombre() {
    return nombre;
  }

  public @Nullable String email() {
    return email;
  }

  public @Nullable String cargo() {
    return cargo;
  }

  /** Whether they were granted the right to sign. A chief signs without it. */
  public boolean firma() {
    return firma;
  }

  public Set<Role> roles() {
    return Role.allIn(roles);
  }

  public NivelAcceso clearance() {
    return Coded.parse(NivelAcceso.class, nivelAcceso);
  }

  /** The main one first. */
  public List<DependenciaId> offices() {
    return Stream.concat(Stream.ofNullable(dependenciaId), furtherOffices.stream().sorted())
        .map(DependenciaId::new)
        .toList();
  }

  public Actor asActor() {
    return new Actor(id(), username);
  }

  public void rename(String newName) {
    nombre = newName;
  }

  public void changeEmail(String newEmail) {
    email = newEmail;
  }

  public void changeCargo(String newCargo) {
    cargo = newCargo.isBlank() ? null : newCargo.strip();
  }

  public void letSign(boolean allowed) {
    firma = allowed;
  }

  /** Ends every token issued until now. */
  public void changePassword(String newHash) {
    requireBuiltIn();
    passwordHash = newHash;
    passwordVersion++;
    passwordProvisional = false;
  }

  /** As {@link #changePassword}, for one that an administrator chose. */
  public void resetPassword(String newHash) {
    changePassword(newHash);
    passwordProvisional = true;
  }

  /** The password was chosen by its owner after all. */
  public void keepPassword() {
    passwordProvisional = false;
  }

  public void grant(Set<Role> newRoles) {
    roles = joined(newRoles);
  }

  /** The first becomes the main one. */
  public void belongTo(List<DependenciaId> offices) {
    List<UUID> ids = offices.stream().map(DependenciaId::value).distinct().toList();
    List<UUID> further = ids.stream().skip(1).toList();
    dependenciaId = ids.isEmpty() ? null : ids.get(0);
    furtherOffices.retainAll(further);
    furtherOffices.addAll(further);
  }

  public void clearFor(NivelAcceso level) {
    nivelAcceso = level.code();
  }

  public void enable(boolean enabled) {
    activo = enabled;
  }

  private static String joined(Set<Role> roles) {
    return roles.stream().sorted().map(Role::name).collect(Collectors.joining(","));
  }
}
