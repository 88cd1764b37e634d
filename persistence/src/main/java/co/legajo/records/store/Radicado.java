package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Problem;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A filed communication; {@code dependencia} is the code of the office that has it now. Its secrecy
 * is the effective one, which may be that of an expediente. Only mail has {@code recibido_el}, the
 * day on which it reached the mailbox.
 */
public record Radicado(
    RadicadoId id,
    String numero,
    int consecutivo,
    TipoRadicado tipo,
    EstadoRadicado estado,
    OffsetDateTime radicadoAt,
    @Nullable LocalDate recibidoEl,
    String codigoVerificacion,
    String dependencia,
    String asunto,
    @Nullable String descripcion,
    @Nullable Party remitente,
    @Nullable Party destinatario,
    NivelAcceso nivelAcceso,
    @Nullable String fundamento,
    @Nullable LocalDate reservaHasta,
    @Nullable TipoPeticion tipoPeticion,
    @Nullable LocalDate vence,
    @Nullable String motivoAnulacion,
    List<Anexo> anexos,
    @Nullable RequestId requestId)
    implements Identified, StoredRecord {

  public Secrecy secrecy() {
    return new Secrecy(nivelAcceso, fundamento, reservaHasta);
  }

  public LocalDate date() {
    return radicadoAt.toLocalDate();
  }

  /** The day from which its terms count. */
  public LocalDate received() {
    return recibidoEl == null ? date() : recibidoEl;
  }

  /** Its line in the register, for someone who is not among its readers. */
  public Radicado byNumber() {
    return new Radicado(
        id,
        numero,
        consecutivo,
        tipo,
        estado,
        radicadoAt,
        recibidoEl,
        "",
        dependencia,
        ExpedienteView.MASK,
        null,
        null,
        null,
        nivelAcceso,
        null,
        reservaHasta,
        tipoPeticion,
        vence,
        motivoAnulacion,
        List.of(),
        null);
  }

  @Override
  public List<StoredFile> files() {
    return anexos.stream().map(Anexo::file).toList();
  }

  @Override
  public void requireNotAnnulled() {
    if (estado == EstadoRadicado.ANULADO) {
      throw Problem.conflict("radicado_anulado", "El radicado " + numero + " está anulado.");
    }
  }
}
