package co.legajo.disposal.store;

import static java.util.Objects.requireNonNull;

import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.Uuids;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A proposal to eliminate expedientes, and the decisions that people take on it. */
@Entity
@Table(name = "lotes")
public class Lote {
  @Id private UUID id;
  private String numero;
  private String estado;

  @Column(name = "acta_comite")
  private String actaComite;

  @Column(name = "propuesto_por")
  private UUID propuestoPor;

  @Column(name = "propuesto_at")
  private Instant propuestoAt;

  @Column(name = "publicado_at")
  private @Nullable Instant publicadoAt;

  @Column(name = "dias_oposicion")
  private @Nullable Integer diasOposicion;

  @Column(name = "publicado_hasta")
  private @Nullable LocalDate publicadoHasta;

  @Column(name = "norma_plazo")
  private @Nullable String normaPlazo;

  @Column(name = "avalado_por")
  private @Nullable UUID avaladoPor;

  @Column(name = "ordenado_por")
  private @Nullable UUID ordenadoPor;

  @Column(name = "ordenado_at")
  private @Nullable Instant ordenadoAt;

  @Column(name = "espera_nueva_orden")
  private boolean esperaNuevaOrden;

  @Column(name = "papel_responsable")
  private @Nullable String papelResponsable;

  @Column(name = "papel_metodo")
  private @Nullable String papelMetodo;

  @Column(name = "ejecutado_at")
  private @Nullable Instant ejecutadoAt;

  @Column(name = "motivo_cancelacion")
  private @Nullable String motivoCancelacion;

  protected Lote() {}

  public Lote(String numero, String actaComite, AccountId proposer, Instant now) {
    this.id = Uuids.next();
    this.numero = numero;
    this.estado = EstadoLote.BORRADOR.code();
    this.actaComite = actaComite;
    this.propuestoPor = proposer.value();
    this.propuestoAt = now;
  }

  public LoteId id() {
    return new LoteId(id);
  }

  public String numero() {
    return numero;
  }

  public boolean everPublished() {
    return publicadoAt != null;
  }

  public EstadoLote estado() {
    return Coded.parse(EstadoLote.class, estado);
  }

  public void publish(Publication publication, @Nullable String norma) {
    require(EstadoLote.BORRADOR);
    estado = EstadoLote.PUBLICADO.code();
    publicadoAt = publication.at();
    diasOposicion = publication.days();
    publicadoHasta = publication.until();
    normaPlazo = norma;
  }

  /**
   * Gives the publication, or throws unless the lote is published with a lawful objection window.
   */
  public Publication awaitingEndorsement() {
    require(EstadoLote.PUBLICADO);
    requireLawfulWindow();
    return new Publication(
        requireNonNull(publicadoAt), requireNonNull(diasOposicion), requireNonNull(publicadoHasta));
  }

  public boolean awaitsOrder() {
    return estado() == EstadoLote.AVALADO || esperaNuevaOrden;
  }

  /** A second order changes nothing, unless a restore halted the lote. */
  public void order(AccountId orderer, @Nullable PaperDestruction paper, Instant now) {
    require(EstadoLote.AVALADO, EstadoLote.EN_EJECUCION);
    if (orderer.value().equals(avaladoPor)) {
      throw new Problem(
          403, "segunda_persona_requerida", "Quien avaló el lote no puede ordenar su ejecución.");
    }
    if (estado() == EstadoLote.AVALADO) {
      requireLawfulWindow();
    }
    if (awaitsOrder()) {
      esperaNuevaOrden = false;
      estado = EstadoLote.EN_EJECUCION.code();
      ordenadoPor = orderer.value();
      ordenadoAt = now;
      papelResponsable = paper == null ? null : paper.responsable();
      papelMetodo = paper == null ? null : paper.metodo();
    }
  }

  public void executed(Instant now) {
    require(EstadoLote.EN_EJECUCION);
    estado = EstadoLote.EJECUTADO.code();
    ejecutadoAt = now;
  }

  public void cancel(String motivo) {
    require(EstadoLote.BORRADOR, EstadoLote.PUBLICADO, EstadoLote.AVALADO);
    estado = EstadoLote.CANCELADO.code();
    esperaNuevaOrden = false;
    motivoCancelacion = motivo;
  }

  /** The first release allowed a short window without the {@code norma} that permits it. */
  private void requireLawfulWindow() {
    if (normaPlazo == null && requireNonNull(diasOposicion) < Publication.LEGAL_DAYS) {
      throw Problem.conflict(
          "plazo_oposicion_sin_norma",
          "El lote se publicó por "
              + diasOposicion
              + " días hábiles, y el plazo legal es de "
              + Publication.LEGAL_DAYS
              + ". Quien administra la entidad debe registrar en Configuración la norma que lo permite; si no la hay, cancele el lote y propóngalo de nuevo.");
    }
  }

  private void require(EstadoLote... allowed) {
    if (!List.of(allowed).contains(estado())) {
      throw Problem.conflict(
              "estado_lote_invalido",
              "El lote " + numero + " está en estado " + estado + ", que no admite este paso.")
          .with("estado", estado);
    }
  }
}
