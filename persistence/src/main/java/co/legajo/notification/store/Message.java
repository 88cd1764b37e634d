package co.legajo.notification.store;

import co.legajo.content.store.RadicadoId;
import org.jspecify.annotations.Nullable;

/** The text of a notification. Only those to a petitioner may quote what the entity wrote. */
public record Message(
    TipoNotificacion tipo, @Nullable RadicadoId radicadoId, String asunto, String cuerpo) {
  /** The same, with a sentence before its text. */
  public Message after(String preface) {
    return new Message(tipo, radicadoId, asunto, preface + " " + cuerpo);
  }
}
