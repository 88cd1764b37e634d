package co.legajo.register;

import static java.util.Objects.requireNonNullElse;

import co.legajo.calendar.BusinessCalendar;
import co.legajo.calendar.Calendars;
import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.identity.store.Dependencia;
import co.legajo.identity.store.DependenciaStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.RandomValues;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Later;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.Uuids;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.Plazo;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RegisterEntry;
import co.legajo.records.store.RegisterStore;
import co.legajo.records.store.RequestId;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.TipoPeticion;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Files a communication in two steps of one transaction: {@link #prepare} stores its contents, and
 * {@link #number} gives it the next number of its kind and year. Other filings of that kind wait
 * from the second step until the commit, so a caller does its other work between the two.
 */
@ApplicationScoped
public class Registrar {
  private static final int CODE_BYTES = 16;

  @Inject RadicadoContents contents;
  @Inject Attachments attachments;
  @Inject RegisterStore register;
  @Inject DependenciaStore offices;
  @Inject SettingStore settings;
  @Inject Calendars calendars;
  @Inject NumberReservations reservations;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** A filing that lacks only its number; {@code office} is the code of the entry's office. */
  public record Unnumbered(
      RegisterEntry entry, NewRadicado request, String office, List<Anexo> anexos) {}

  /** Prepares and numbers a radicado that has no trámite, because another radicado's covers it. */
  public Radicado fileWithoutTramite(NewRadicado request, @Nullable LocalDate arrived) {
    return number(prepare(request, arrived, List.of()), null);
  }

  /**
   * Mail gives the day on which it {@code arrived} in the mailbox, and its term counts from then.
   * The files that were {@code brought} with the request follow its uploads.
   */
  public Unnumbered prepare(
      NewRadicado request, @Nullable LocalDate arrived, List<StoredFile> brought) {
    // All that a filing reads is asked for first, so that it takes one round trip.
    TipoPeticion tipo = request.tipoPeticion();
    Runnable requireKnownNumbers = reservations.requirementOfKnown();
    // Mail has nobody who could choose again if its office has been closed.
    Later<Dependencia> named =
        arrived == null
            ? offices.namedLater(request.dependencia())
            : () -> offices.heirOf(request.dependencia());
    Later<FilingSettings> stored = FilingSettings.readLater(settings);
    Later<BusinessCalendar> calendar = tipo == null ? calendars::held : calendars.heldLater();
    Later<List<StoredFile>> files =
        attachments.takeLater(requireNonNullElse(request.archivos(), List.of()), brought);

    requireKnownNumbers.run();
    OffsetDateTime now = clock.now();
    LocalDate today = now.toLocalDate();
    Dependencia office = named.get();
    Secrecy secrecy =
        Secrecy.NONE.with(
            request.nivelAcceso(), request.fundamento(), request.reservaHasta(), today, today);
    FilingSettings rules = stored.get();
    Plazo plazo =
        tipo == null
            ? null
            : TermCount.count(
                Plazo.of(tipo, rules.days(tipo)),
                requireNonNullElse(arrived, today),
                calendar.get());
    RegisterEntry entry =
        new RegisterEntry(
            new RadicadoId(Uuids.next()),
            request.tipo(),
            rules.pattern().prefix(request.tipo(), now.getYear()),
            rules.pattern().digits(),
            now,
            arrived,
            scope.account(),
            RandomValues.hex(CODE_BYTES),
            office.id(),
            secrecy,
            plazo);
    return new Unnumbered(
        entry, request, office.codigo(), contents.create(entry, request, files.get()));
  }

  public Radicado number(Unnumbered filing, @Nullable RequestId tramite) {
    RegisterEntry entry = filing.entry();
    NewRadicado request = filing.request();
    RegisterStore.Numbered number = register.append(entry, tramite);
    reservations.taken(
        entry.tipo().code(), entry.now().getYear(), number.consecutivo(), number.consecutivo());
    return new Radicado(
        entry.id(),
        number.numero(),
        number.consecutivo(),
        entry.tipo(),
        EstadoRadicado.RADICADO,
        number.at(),
        entry.arrived(),
        entry.verificationCode(),
        filing.office(),
        request.asunto(),
        request.descripcion(),
        request.remitente(),
        request.destinatario(),
        entry.secrecy().nivel(),
        entry.secrecy().fundamento(),
        entry.secrecy().reservaHasta(),
        request.tipoPeticion(),
        dueOnceNumbered(entry, number.at().toLocalDate()),
        null,
        filing.anexos(),
        tramite);
  }

  /**
   * A filing's time is never earlier than that of the number before it. Around midnight that can
   * move it to the next day, and its term must then be counted again.
   */
  private @Nullable LocalDate dueOnceNumbered(RegisterEntry entry, LocalDate filed) {
    Plazo plazo = entry.plazo();
    if (plazo == null || entry.arrived() != null || filed.equals(entry.now().toLocalDate())) {
      return plazo == null ? null : plazo.vence();
    }
    Plazo counted = TermCount.count(plazo, filed, calendars.current());
    register.setTerm(entry.id(), counted);
    return counted.vence();
  }
}
