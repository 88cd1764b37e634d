package co.legajo.retention.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Uuids;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A version of the retention schedule. Its state is kept by office, in {@link OfficeTable}. */
@Entity
@Table(name = "trds")
public class TrdVersion {
  @Id private UUID id;
  private String version;
  private String clase;

  @Column(name = "created_at")
  private Instant createdAt;

  @Column(name = "acto_adopcion")
  private @Nullable String actoAdopcion;

  @Column(name = "fecha_adopcion")
  private @Nullable LocalDate fechaAdopcion;

  @Column(name = "acto_convalidacion")
  private @Nullable String actoConvalidacion;

  @Column(name = "fecha_convalidacion")
  private @Nullable LocalDate fechaConvalidacion;

  protected TrdVersion() {}

  public TrdVersion(String name, ClaseTrd clase, Instant now) {
    this.id = Uuids.next();
    this.version = name;
    this.clase = clase.code();
    this.createdAt = now;
  }

  public TrdId id() {
    return new TrdId(id);
  }

  public String name() {
    return version;
  }

  public ClaseTrd clase() {
    return Coded.parse(ClaseTrd.class, clase);
  }

  public Actos actos() {
    return new Actos(actoAdopcion, fechaAdopcion, actoConvalidacion, fechaConvalidacion);
  }

  public void cite(Actos actos) {
    actoAdopcion = actos.actoAdopcion();
    fechaAdopcion = actos.fechaAdopcion();
    actoConvalidacion = actos.actoConvalidacion();
    fechaConvalidacion = actos.fechaConvalidacion();
  }
}
