package co.legajo.retention.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The life of one office's table in one version. It starts as a draft. */
@Entity
@Table(name = "office_tables")
public class OfficeTable {
  @Id private UUID id;
  private String estado;

  @Column(name = "trd_id")
  private UUID trdId;

  @Column(name = "dependencia_id")
  private UUID dependenciaId;

  @Column(name = "vigente_desde")
  private @Nullable LocalDate vigenteDesde;

  @Column(name = "vigente_hasta")
  private @Nullable LocalDate vigenteHasta;

  protected OfficeTable() {}

  public OfficeTable(TrdId version, DependenciaId office) {
    this.id = Uuids.next();
    this.trdId = version.value();
    this.dependenciaId = office.value();
    this.estado = EstadoTrd.BORRADOR.code();
  }

  public TrdId version() {
    return new TrdId(trdId);
  }

  public DependenciaId office() {
    return new DependenciaId(dependenciaId);
  }

  public EstadoTrd estado() {
    return Coded.parse(EstadoTrd.class, estado);
  }

  public boolean isDraft() {
    return estado() == EstadoTrd.BORRADOR;
  }

  public void comeIntoForce(LocalDate day) {
    estado = EstadoTrd.VIGENTE.code();
    vigenteDesde = day;
  }

  /** A draft that is set aside as an old table has no dates until someone gives them. */
  public void repeal(LocalDate day) {
    if (vigenteDesde != null) {
      vigenteHasta = day.isBefore(vigenteDesde) ? vigenteDesde : day;
    }
    estado = EstadoTrd.DEROGADA.code();
  }

  /** Corrects the dates that are given, of those that its state has. */
  public void redate(@Nullable LocalDate from, @Nullable LocalDate until) {
    if (from != null && !isDraft()) {
      vigenteDesde = from;
    }
    if (until != null && estado() == EstadoTrd.DEROGADA) {
      vigenteHasta = until;
    }
    if (vigenteDesde != null && vigenteHasta != null && vigenteHasta.isBefore(vigenteDesde)) {
      throw Problem.invalid(
          until == null ? "vigente_desde" : "vigente_hasta",
          "la vigencia terminaría antes de empezar");
    }
  }
}
