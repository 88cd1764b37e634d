package co.legajo.filing;

import co.legajo.content.store.RadicadoId;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.RequestId;
import co.legajo.kernel.store.DependenciaId;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Port: whatever sees to it that a radicado is attended to. */
public interface Handling {
  /** Called before the radicado has its number. */
  RequestId begin(RadicadoId radicado, DependenciaId office, @Nullable LocalDate due);

  /** The radicado, and those that {@link #follow} may change, which are locked with it. */
  List<RadicadoId> involving(RadicadoId radicado);

  /** Called with the radicado locked, once it has been corrected or annulled. */
  void follow(Radicado before, Radicado after);

  /** Called with its companions locked too, once its own secrecy has changed. */
  void followOwnSecrecy(RadicadoId radicado);

  /** Called with the radicado locked, once an expediente has raised its effective level. */
  void followLevel(RadicadoId radicado);
}
