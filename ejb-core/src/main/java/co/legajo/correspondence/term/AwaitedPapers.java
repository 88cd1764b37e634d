package co.legajo.correspondence.term;

import co.legajo.calendar.Calendars;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.store.SenderFilingStore;
import co.legajo.correspondence.store.TermNotice;
import co.legajo.correspondence.store.TermNoticeStore;
import co.legajo.correspondence.tramite.Deadlines;
import co.legajo.correspondence.tramite.PartyMatch;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Dates;
import co.legajo.kernel.store.Problem;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.AccessRule;
import co.legajo.records.store.Party;
import co.legajo.records.store.Plazo;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows a petition that waits for missing papers, and what its petitioner files meanwhile. */
@ApplicationScoped
public class AwaitedPapers {
  @Inject TermNoticeStore notices;
  @Inject SenderFilingStore filings;
  @Inject RadicadoStore radicados;
  @Inject Calendars calendars;
  @Inject Avisos avisos;
  @Inject AccessRule access;
  @Inject BusinessClock clock;
  @Inject Deadlines deadlines;

  /**
   * {@code hasta} is null until the petitioner is told. {@code posteriores} are the later filings
   * that nobody has reviewed, and {@code otrosPosteriores} says that the caller may not read some.
   */
  public record Espera(
      @Nullable LocalDate hasta,
      boolean segundoMes,
      List<RadicadoRef> posteriores,
      boolean otrosPosteriores) {
    public boolean over(LocalDate today) {
      return hasta != null && today.isAfter(hasta);
    }
  }

  /** {@code espera} is given only while the trámite is open and waits for papers. */
  public record TermView(@Nullable Plazo plazo, List<TermNotice> avisos, @Nullable Espera espera) {}

  private Espera of(Tramite tramite) {
    MonthForPapers month = monthOf(tramite);
    List<RadicadoId> later = unreviewed(tramite);
    List<RadicadoRef> visible = radicados.refs(later, access.toRecords());
    return new Espera(
        month.lastDay(), month.request().segundoMes(), visible, visible.size() < later.size());
  }

  /** Refuses a tacit withdrawal unless the petitioner knew, had all their time and sent nothing. */
  void requireSilence(Tramite tramite) {
    monthOf(tramite).requireOver(clock.today());
    Espera wait = of(tramite);
    if (!wait.posteriores().isEmpty()) {
      throw Problem.conflict(
          "documentos_por_revisar",
          "Después del requerimiento llegó "
              + wait.posteriores().stream()
                  .map(RadicadoRef::numero)
                  .collect(Collectors.joining(", "))
              + ". Reanude el plazo si es lo que se pidió, o registre que no lo es.");
    }
    if (wait.otrosPosteriores()) {
      throw Problem.conflict(
          "documentos_por_revisar",
          "Después del requerimiento llegó algo que usted no puede ver. Pida a la ventanilla que lo revise.");
    }
  }

  /** While there are any, posting an act of withdrawal does not conclude the petition. */
  public boolean anyUnreviewed(Tramite tramite) {
    return tramite.waiting() && !unreviewed(tramite).isEmpty();
  }

  void grantSecondMonth(Tramite tramite) {
    MonthForPapers month = monthOf(tramite);
    notices.grantSecondMonth(month.request().id());
    avisos.announce(
        tramite,
        TipoNotificacion.SEGUNDO_MES,
        "Tiene un mes más para completar el radicado",
        "Puede entregar lo que falta a más tardar el " + Dates.inWords(month.endOf(2)) + ".");
  }

  /** Records that a later filing is not the missing papers. */
  public void setAside(Tramite tramite, Paso paso) {
    RadicadoId id = Paso.required("radicado_id", paso.radicadoId());
    paso.reason();
    if (of(tramite).posteriores().stream().noneMatch(later -> later.id().equals(id))) {
      throw Problem.invalid("radicado_id", "no es uno de los radicados que esperan revisión");
    }
    markReviewed(tramite, id);
  }

  void markReviewed(Tramite tramite, RadicadoId later) {
    filings.markReviewed(tramite.id(), later);
  }

  MonthForPapers monthOf(Tramite tramite) {
    return notices.of(tramite.id()).stream()
        .filter(notice -> notice.tipo() == TipoNotificacion.REQUERIMIENTO)
        .reduce((earlier, later) -> later)
        .map(request -> new MonthForPapers(request, calendars.current()))
        .orElseThrow();
  }

  /** What a trámite shows of its term: the deadline, its notices and any wait for papers. */
  public TermView termOf(Tramite tramite) {
    Plazo plazo = deadlines.of(tramite.id()).orElse(null);
    List<TermNotice> issued = plazo == null ? List.of() : notices.of(tramite.id());
    // A destruction that was stopped part-way may have taken the notices.
    boolean waits = tramite.waiting() && !tramite.request().finished() && !issued.isEmpty();
    return new TermView(plazo, issued, waits ? of(tramite) : null);
  }

  private List<RadicadoId> unreviewed(Tramite tramite) {
    Party petitioner = tramite.radicado().remitente();
    return filings.unreviewed(tramite.id(), PartyMatch.clues(petitioner)).stream()
        .filter(
            later ->
                later.attached() || PartyMatch.of(petitioner, later.remitente()) == PartyMatch.SAME)
        .map(SenderFilingStore.LaterFiling::id)
        .toList();
  }
}
