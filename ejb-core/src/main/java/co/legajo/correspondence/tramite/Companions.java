package co.legajo.correspondence.tramite;

import static co.legajo.audit.store.Facts.facts;
import static java.util.Objects.requireNonNullElse;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.calendar.Calendars;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.BusinessClock;
import co.legajo.records.SharedSecrecy;
import co.legajo.records.store.CompanionStore;
import co.legajo.records.store.CustodyStore;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.TipoRadicado;
import co.legajo.register.NewRadicado;
import co.legajo.register.Registrar;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A radicado's companions are its answers, its later papers and mail that quotes it. They share its
 * secrecy, its readers and its expedientes, and so they are kept or destroyed with it.
 */
@ApplicationScoped
public class Companions {
  @Inject CompanionStore store;
  @Inject ExpedienteStore expedientes;
  @Inject LinkStore links;
  @Inject CustodyStore custody;
  @Inject Registrar registrar;

  @Inject SharedSecrecy secrecy;
  @Inject Calendars calendars;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /**
   * Takes the locks that precede the radicados', in a transaction that may give them a companion.
   */
  public void lockForJoining(List<RadicadoId> principals) {
    calendars.held();
    principals.stream()
        .flatMap(id -> links.openWith(id).stream())
        .sorted(Comparator.comparing(id -> id.value().toString()))
        .forEach(expedientes::lock);
  }

  /** Files a new companion, in the trámite's office and under its secrecy. */
  public Radicado file(
      Tramite tramite,
      TipoRadicado tipo,
      String asunto,
      @Nullable String descripcion,
      @Nullable Party party,
      List<FileId> files) {
    Radicado principal = tramite.radicado();
    Radicado filed =
        registrar.fileWithoutTramite(
            new NewRadicado(
                tipo,
                asunto,
                descripcion,
                requireNonNullElse(tramite.office().sucesora(), principal.dependencia()),
                tipo == TipoRadicado.ENTRADA ? party : null,
                tipo == TipoRadicado.ENTRADA ? null : party,
                principal.nivelAcceso(),
                principal.fundamento(),
                principal.reservaHasta(),
                null,
                files,
                null),
            null);
    join(tramite.id(), filed.id());
    return filed;
  }

  public void join(RadicadoId principal, RadicadoId companion) {
    store.add(principal, companion);
    share(principal);
    List<RadicadoId> joining =
        Stream.concat(Stream.of(companion), store.inForce(companion).stream()).toList();
    for (ExpedienteId expediente : links.openWith(principal)) {
      if (expedientes.lock(expediente).estado() == EstadoExpediente.ABIERTO) {
        joining.forEach(id -> link(expediente, id));
      }
    }
  }

  /** Gives a radicado's companions to every office that holds or held it. */
  public void share(RadicadoId principal) {
    custody.extend(principal, store.existing(List.of(principal)));
  }

  /**
   * Brings its companions up to a radicado's secrecy, and gives those that changed. None is ever
   * lowered.
   */
  public List<RadicadoId> conceal(RadicadoId principal) {
    return secrecy.conceal(store.existing(List.of(principal)), principal);
  }

  private void link(ExpedienteId expediente, RadicadoId id) {
    if (links.link(expediente, id, clock.instant())) {
      audit.record(AuditAction.RADICADO_LINKED, expediente, facts().id("radicado_id", id));
    }
  }
}
