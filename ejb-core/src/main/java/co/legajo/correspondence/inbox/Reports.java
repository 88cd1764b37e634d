package co.legajo.correspondence.inbox;

import static co.legajo.kernel.Intent.OPERATE;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.correspondence.store.CorrectionLine;
import co.legajo.correspondence.store.Period;
import co.legajo.correspondence.store.PqrsdFigures;
import co.legajo.correspondence.store.PqrsdLine;
import co.legajo.correspondence.store.RegisterLine;
import co.legajo.correspondence.store.ReportStore;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Download;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Scope;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.print.Exports;
import co.legajo.print.FormatoExportacion;
import co.legajo.print.Listing;
import co.legajo.print.Printout;
import co.legajo.records.AccessRule;
import co.legajo.records.store.TipoRadicado;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The register of radicados, and the PQRSD report (Ley 1712 de 2014, art. 11). */
@Stateless
@UseCase
public class Reports {
  private static final int MOST_ROWS = 100_000;
  private static final List<Printout.Column<RegisterLine>> REGISTER =
      List.of(
          new Printout.Column<>("Número", 9, RegisterLine::numero),
          new Printout.Column<>("Fecha", 11, RegisterLine::radicadoAt),
          new Printout.Column<>("Tipo", 5, RegisterLine::tipo),
          new Printout.Column<>("Estado", 6, RegisterLine::estado),
          new Printout.Column<>("Dependencia", 5, RegisterLine::dependencia),
          new Printout.Column<>("Remitente", 9, RegisterLine::remitente),
          new Printout.Column<>("Destinatario", 9, RegisterLine::destinatario),
          new Printout.Column<>("Asunto", 14, RegisterLine::asunto),
          new Printout.Column<>("Anexos", 3, RegisterLine::anexos),
          new Printout.Column<>("Petición", 6, RegisterLine::tipoPeticion),
          new Printout.Column<>("Vence", 6, RegisterLine::vence),
          new Printout.Column<>("Trámite", 6, RegisterLine::tramite),
          new Printout.Column<>("Respuesta", 6, RegisterLine::respuesta),
          new Printout.Column<>("Concluido", 5, RegisterLine::concluidoEl));
  private static final List<Printout.Column<PqrsdLine>> PQRSD =
      List.of(
          new Printout.Column<>("Tipo", 10, PqrsdLine::tipoPeticion),
          new Printout.Column<>(
              "Dependencia", 10, line -> line.dependencia() + " " + line.nombreDependencia()),
          figure("Recibidas", 6, PqrsdFigures::recibidas),
          figure("Respondidas a tiempo", 8, PqrsdFigures::respondidasATiempo),
          figure("Respondidas tarde", 8, PqrsdFigures::respondidasTarde),
          figure("Trasladadas a tiempo", 8, PqrsdFigures::trasladadasATiempo),
          figure("Trasladadas tarde", 8, PqrsdFigures::trasladadasTarde),
          figure("Desistidas", 7, PqrsdFigures::desistidas),
          figure("En término", 6, PqrsdFigures::enTermino),
          figure("En espera", 5, PqrsdFigures::enEspera),
          figure("Vencidas", 6, PqrsdFigures::vencidas),
          figure("Sin aviso a tiempo", 5, PqrsdFigures::sinAviso),
          figure("Alargadas por corrección", 7, PqrsdFigures::alargadas),
          figure("Ya no son petición", 6, PqrsdFigures::retiradas));

  @Inject ReportStore reports;
  @Inject DependenciaStore offices;
  @Inject AccessRule access;
  @Inject Exports exports;
  @Inject Transactions transactions;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** The petitions filed in a period, as they stand on the day of {@code corte}. */
  public record PqrsdReport(
      LocalDate desde,
      LocalDate hasta,
      LocalDate corte,
      PqrsdFigures total,
      List<PqrsdLine> items) {}

  @Purpose(OPERATE)
  @Allow
  public Page<RegisterLine> register(Period period, @Nullable TipoRadicado tipo, PageRequest page) {
    return lines(checked(period), tipo, page);
  }

  @Purpose(OPERATE)
  @Allow
  @TransactionAttribute(NOT_SUPPORTED)
  public Download registerFile(
      Period period, @Nullable TipoRadicado tipo, @Nullable FormatoExportacion formato) {
    return exports.draw(
        formato,
        () -> {
          Listing.requireFits(formato, transactions.get(() -> count(period, tipo)));
          return new Listing<>(
              "radicados-" + period.desde(),
              "Registro de radicados",
              heading(period),
              REGISTER,
              Page.through(
                  Listing.ROWS_IN_MEMORY,
                  page -> transactions.get(() -> lines(period, tipo, page))));
        });
  }

  @Purpose(OPERATE)
  @Allow
  public PqrsdReport pqrsd(Period period) {
    LocalDate today = clock.today();
    List<PqrsdLine> lines = reports.pqrsd(checked(period), access.toRegister().byNumber(), today);
    PqrsdFigures total =
        lines.stream().map(PqrsdLine::cifras).reduce(PqrsdFigures.NONE, PqrsdFigures::plus);
    return new PqrsdReport(period.desde(), period.hasta(), today, total, lines);
  }

  @Purpose(OPERATE)
  @Allow
  @TransactionAttribute(NOT_SUPPORTED)
  public Download pqrsdFile(Period period, @Nullable FormatoExportacion formato) {
    return exports.draw(
        formato,
        () ->
            new Listing<>(
                "pqrsd-" + period.desde(),
                "Informe de PQRSD",
                heading(period),
                PQRSD,
                transactions.get(() -> pqrsd(period)).items()));
  }

  /** It shows each correction's reason, so it takes the right to read the radicado itself. */
  @Purpose(OPERATE)
  @Allow
  public Page<CorrectionLine> corrections(Period period, PageRequest page) {
    Page<CorrectionLine> found = reports.corrections(checked(period), access.toRecords(), page);
    found.items().forEach(line -> access.noteRead(line.radicadoId(), line.nivelAcceso()));
    return found;
  }

  private long count(Period period, @Nullable TipoRadicado tipo) {
    long count = reports.count(checked(period), tipo, access.toRegister().byNumber());
    if (count > MOST_ROWS) {
      throw Problem.invalid(
          "hasta", "el periodo tiene más de " + MOST_ROWS + " radicados; pida uno más corto");
    }
    return count;
  }

  private Page<RegisterLine> lines(Period period, @Nullable TipoRadicado tipo, PageRequest page) {
    Page<RegisterLine> found = reports.register(period, tipo, access.toRegister().byNumber(), page);
    access.noteReads(
        found.items().stream().filter(line -> line.asunto() != null && !line.soloNumero()).toList(),
        RegisterLine::id,
        RegisterLine::nivelAcceso);
    return found;
  }

  /** Refuses an unknown office, which would otherwise look like one with nothing to report. */
  private Period checked(Period period) {
    if (period.hasta().isBefore(period.desde())) {
      throw Problem.invalid("hasta", "no puede ser anterior a desde");
    }
    String office = period.dependencia();
    return office == null
        ? period
        : new Period(
            period.desde(),
            period.hasta(),
            offices.withCode(office).codigo(),
            period.subordinadas());
  }

  private List<Listing.Fact> heading(Period period) {
    return List.of(
        new Listing.Fact("Entidad", scope.tenant().nombre()),
        new Listing.Fact("Periodo", period.desde() + " a " + period.hasta()),
        new Listing.Fact("Corte", clock.now()));
  }

  private static Printout.Column<PqrsdLine> figure(
      String heading, int percent, Function<PqrsdFigures, Long> value) {
    return new Printout.Column<>(heading, percent, line -> value.apply(line.cifras()));
  }
}
