package co.legajo.correspondence.store;

import static java.util.Objects.requireNonNull;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.DependenciaId;
import co.legajo.kernel.store.Identifier;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who is in charge of a radicado, who assigned it to them, and what they have answered. */
public final class TramiteRow {
  private final RadicadoId radicado;
  private @Nullable AccountId responsable;
  private final @Nullable AccountId formerResponsable;
  private @Nullable AccountId leftBy;
  private @Nullable Origin origin;
  private @Nullable Answer answer;
  private final @Nullable LocalDate concluidoEl;

  /** Where a radicado goes if it is returned. */
  public record Origin(DependenciaId office, @Nullable AccountId responsable) {}

  /** The business days that a forwarding has, and the last of them. */
  public record Forwarding(int dias, LocalDate hasta) {}

  /** A numbered answer. {@code despacho} is the mail or the shipment that last took it. */
  public record Answer(
      RadicadoId salida,
      @Nullable Forwarding traslado,
      @Nullable Instant despachadoAt,
      @Nullable UUID despacho) {
    public boolean forwards() {
      return traslado != null;
    }
  }

  public TramiteRow(
      RadicadoId radicado,
      @Nullable AccountId responsable,
      @Nullable AccountId leftBy,
      @Nullable Origin origin,
      @Nullable Answer answer,
      @Nullable LocalDate concluidoEl) {
    this.radicado = radicado;
    this.responsable = responsable;
    this.formerResponsable = responsable;
    this.leftBy = leftBy;
    this.origin = origin;
    this.answer = answer;
    this.concluidoEl = concluidoEl;
  }

  public RadicadoId radicado() {
    return radicado;
  }

  public @Nullable AccountId responsable() {
    return responsable;
  }

  /** The responsable before the step that is being taken. */
  public @Nullable AccountId formerResponsable() {
    return formerResponsable;
  }

  /** Who had to leave it unassigned. A later handover of their work still finds it. */
  public @Nullable AccountId leftBy() {
    return responsable == null ? leftBy : null;
  }

  public void leave(@Nullable AccountId user) {
    leftBy = user;
  }

  public Optional<Origin> origin() {
    return Optional.ofNullable(origin);
  }

  public Optional<Answer> answer() {
    return Optional.ofNullable(answer);
  }

  public @Nullable LocalDate concluidoEl() {
    return concluidoEl;
  }

  public void entrustTo(@Nullable AccountId user) {
    responsable = user;
  }

  public void cameFrom(@Nullable Origin from) {
    origin = from;
  }

  public void answerWith(RadicadoId salida, @Nullable Forwarding traslado) {
    answer = new Answer(salida, traslado, null, null);
  }

  public void dropAnswer() {
    answer = null;
  }

  public void dispatch(Instant now, @Nullable Identifier carrier) {
    Answer signed = requireNonNull(answer);
    answer =
        new Answer(
            signed.salida(), signed.traslado(), now, carrier == null ? null : carrier.value());
  }

  public boolean wentBy(Identifier carrier) {
    return answer != null && carrier.value().equals(answer.despacho());
  }
}
