package co.legajo.audit.store;

import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Row;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What an id in an audit entry stands for today. It is looked up for each reader, and never stored.
 *
 * @param nombre a record's number, never its text; null if it is above the reader's clearance
 * @param clave what the route that opens it takes; null if it has none, or the reader may not open
 *     it
 * @param baja why it is no longer in use
 */
public record Mention(
    TipoMencion tipo, @Nullable String nombre, @Nullable String clave, @Nullable Baja baja) {

  /** The kinds of thing that have a name. */
  public enum TipoMencion implements Coded {
    USUARIO,
    DEPENDENCIA,
    RADICADO,
    /** It goes by the number of its expediente. */
    DOCUMENTO,
    EXPEDIENTE,
    LOTE,
    TRANSFERENCIA,
    CAJA,
    UBICACION,
    TRD,
    SUBSERIE,
    PLANTILLA,
    BUZON,
    OPERADOR,

    FLUJO,
    ENTIDAD,
    TAREA
  }

  /** A disabled account, a closed office, something deleted, or a destroyed record. */
  public enum Baja implements Coded {
    DESACTIVADO,
    CERRADO,
    BORRADO,
    ELIMINADO
  }

  public Mention withoutLink() {
    return new Mention(tipo, nombre, null, baja);
  }

  /** For a statement that gives these components and the {@code id} that they name. */
  public static Map.Entry<UUID, Mention> byId(Row row) {
    return Map.entry(row.uuid("id"), row.as(Mention.class));
  }
}
