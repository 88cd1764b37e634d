package co.legajo.correspondence;

import co.legajo.correspondence.store.TermNotice;
import co.legajo.correspondence.store.TermNoticeStore;
import co.legajo.filing.Deadlines;
import co.legajo.filing.store.Plazo;
import co.legajo.kernel.Scope;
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
  @Inject Scope scope;

  /** It has {@code espera} while it is open and waits for papers. */
  public record TermView(
      @Nullable Plazo plazo, List<TermNotice> avisos, AwaitedPapers.@Nullable Espera espera) {}

  TermView of(Matter matter) {
    Plazo plazo = deadlines.of(matter.id()).orElse(null);
    List<TermNotice> avisos = plazo == null ? List.of() : notices.of(matter.id(), scope.zone());
    // A destruction that was stopped part-way may have taken the notices.
    boolean waits = matter.waiting() && !matter.request().finished() && !avisos.isEmpty();
    return new TermView(plazo, avisos, waits ? awaited.of(matter) : null);
  }
}
