package co.legajo.notification.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Identifier;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The text of a notification. Only those to a petitioner may quote what the entity wrote. It is
 * hidden and destroyed with its radicado or its expediente.
 *
 * @param objetoId the transfer or the lote on which its reader is to act
 */
public record Message(
    TipoNotificacion tipo,
    @Nullable RadicadoId radicadoId,
    @Nullable ExpedienteId expedienteId,
    @Nullable UUID objetoId,
    String asunto,
    String cuerpo) {
  public Message(
      TipoNotificacion tipo, @Nullable RadicadoId radicadoId, String asunto, String cuerpo) {
    this(tipo, radicadoId, null, null, asunto, cuerpo);
  }

  /** The same, with a sentence before its text. */
  public Message after(String preface) {
    return new Message(tipo, radicadoId, expedienteId, objetoId, asunto, preface + " " + cuerpo);
  }

  public Message about(ExpedienteId expediente) {
    return new Message(tipo, radicadoId, expediente, objetoId, asunto, cuerpo);
  }

  public Message leadingTo(Identifier object) {
    return new Message(tipo, radicadoId, expedienteId, object.value(), asunto, cuerpo);
  }
}
