package co.legajo.correspondence.term;

import co.legajo.correspondence.store.TermNotice;
import co.legajo.correspondence.store.TermNoticeStore;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.records.store.Plazo;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts together what a trámite shows of its term. */
@ApplicationScoped
public class TermViews {
  @Inject Deadlines deadlines;
  @Inject TermNoticeStore notices;
  @Inject AwaitedPapers awaited;

  /** {@code espera} is given only while the trámite is open and waits for papers. */
  public record TermView(
      @Nullable Plazo plazo, List<TermNotice> avisos, AwaitedPapers.@Nullable Espera espera) {}

  public TermView of(Tramite tramite) {
    Plazo plazo = deadlines.of(tramite.id()).orElse(null);
    List<TermNotice> avisos = plazo == null ? List.of() : notices.of(tramite.id());
    // A destruction that was stopped part-way may have taken the notices.
    boolean waits = tramite.waiting() && !tramite.request().finished() && !avisos.isEmpty();
    return new TermView(plazo, avisos, waits ? awaited.of(tramite) : null);
  }
}
