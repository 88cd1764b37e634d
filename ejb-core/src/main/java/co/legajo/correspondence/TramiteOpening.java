package co.legajo.correspondence;

import co.legajo.content.store.StoredFile;
import co.legajo.correspondence.tramite.CorrespondenceFlow;
import co.legajo.flow.Engine;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RegisterEntry;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.NewRadicado;
import co.legajo.register.Registrar;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files a communication together with the trámite in which it is attended to. */
@ApplicationScoped
public class TramiteOpening {
  @Inject Registrar registrar;
  @Inject Engine engine;

  /** A salida gets no trámite. Only mail has a day on which it {@code arrived}. */
  public Radicado file(NewRadicado request, @Nullable LocalDate arrived) {
    return file(request, arrived, List.of());
  }

  /** Also with files that are stored already, and that no row names yet. */
  public Radicado file(NewRadicado request, @Nullable LocalDate arrived, List<StoredFile> brought) {
    Registrar.Unnumbered filing = registrar.prepare(request, arrived, brought);
    RegisterEntry entry = filing.entry();
    return registrar.number(
        filing,
        entry.tipo() == TipoRadicado.SALIDA
            ? null
            : engine.start(CorrespondenceFlow.FLOW, entry.id()));
  }
}
