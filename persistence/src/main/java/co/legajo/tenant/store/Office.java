package co.legajo.tenant.store;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import jakarta.persistence.Basic;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An office of an entity. Its code never changes: retention schedules are keyed by it. */
@Entity
@Table(name = "dependencias")
public class Office {
  @Id private UUID id;
  private String codigo;
  private String nombre;

  @Column(name = "padre_id")
  private @Nullable UUID padreId;

  @Column(name = "jefe_id")
  private @Nullable UUID jefeId;

  @Column(name = "sucesora_id")
  private @Nullable UUID sucesoraId;

  @Basic
  @Column(name = "cerrada_el")
  private @Nullable LocalDate cerradaEl;

  protected Office() {}

  public Office(String codigo, String nombre) {
    this.id = Uuids.next();
    this.codigo = codigo.strip();
    this.nombre = nombre.strip();
  }

  public DependenciaId id() {
    return new DependenciaId(id);
  }

  public String codigo() {
    return codigo;
  }

  public String nombre() {
    return nombre;
  }

  public @Nullable DependenciaId padre() {
    return padreId == null ? null : new DependenciaId(padreId);
  }

  public @Nullable AccountId jefe() {
    return jefeId == null ? null : new AccountId(jefeId);
  }

  public @Nullable DependenciaId sucesora() {
    return sucesoraId == null ? null : new DependenciaId(sucesoraId);
  }

  public void requireOpen() {
    if (sucesoraId != null) {
      throw Problem.conflict("dependencia_cerrada", "La dependencia " + nombre + " está cerrada.");
    }
  }

  public void rename(String newName) {
    nombre = newName.strip();
  }

  public void placeUnder(@Nullable DependenciaId parent) {
    padreId = parent == null ? null : parent.value();
  }

  public void appoint(@Nullable AccountId chief) {
    jefeId = chief == null ? null : chief.value();
  }

  /** It keeps its place in the tree, so the chiefs above it still see what it held. */
  public void closeInto(DependenciaId successor, LocalDate today) {
    passTo(successor);
    cerradaEl = today;
    jefeId = null;
  }

  /** When its successor is closed in turn, so that a successor is always an open office. */
  public void passTo(DependenciaId successor) {
    sucesoraId = successor.value();
  }
}
