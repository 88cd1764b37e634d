package co.legajo.lending;

import co.legajo.casefile.store.LoanRequest;
import co.legajo.casefile.store.LoanStore;
import co.legajo.content.store.ExpedienteId;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.Dates;
import co.legajo.kernel.store.AccountId;
import co.legajo.notification.ArchiveNotices;
import co.legajo.notification.store.Message;
import co.legajo.notification.store.TipoNotificacion;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Fase;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What is said to borrowers and to whoever keeps the paper. The expedientes must be locked. */
@ApplicationScoped
public class LoanNotices {
  @Inject ArchiveNotices notices;
  @Inject ExpedienteStore expedientes;
  @Inject AccountStore accounts;

  void asked(AccountId requester, List<ExpedienteId> files) {
    String name = accounts.view(requester).nombre();
    Map<AccountId, List<ExpedienteId>> kept = new LinkedHashMap<>();
    for (ExpedienteId file : files) {
      keepersOf(file)
          .forEach(user -> kept.computeIfAbsent(user, first -> new ArrayList<>()).add(file));
    }
    kept.forEach(
        (user, theirs) ->
            notices.tell(
                List.of(user),
                theirs,
                named ->
                    new Message(
                        TipoNotificacion.PRESTAMO_SOLICITADO,
                        null,
                        "Solicitud de préstamo",
                        name + " pide " + named + ".")));
  }

  void handedOver(List<LoanRequest> requests) {
    tellRequesters(
        requests,
        named ->
            new Message(
                TipoNotificacion.PRESTAMO_ENTREGADO,
                null,
                "Préstamo entregado",
                "Queda a su cargo " + named + ". La fecha de devolución está en Préstamos."));
  }

  void refused(List<LoanRequest> requests) {
    tellRequesters(
        requests,
        named ->
            new Message(
                TipoNotificacion.PRESTAMO_NEGADO,
                null,
                "Préstamo negado",
                "No se le prestará " + named + ". El motivo está en Préstamos."));
  }

  /** To the borrower, and to whoever lent it or, if they cannot be told, to its other keepers. */
  void overdue(ExpedienteId file, LoanStore.Overdue loan) {
    List<ExpedienteId> files = List.of(file);
    String due = "El préstamo venció el " + Dates.inWords(loan.due()) + ".";
    if (loan.borrower() != null) {
      notices.tell(
          List.of(loan.borrower()),
          files,
          named -> new Message(TipoNotificacion.PRESTAMO_VENCIDO, null, "Devuelva " + named, due));
    }
    Function<String, Message> claim =
        named ->
            new Message(TipoNotificacion.PRESTAMO_VENCIDO, null, "No han devuelto " + named, due);
    Set<AccountId> keepers = keepersOf(file);
    if (!keepers.contains(loan.lender()) || !notices.tell(List.of(loan.lender()), files, claim)) {
      notices.tell(keepers, files, claim);
    }
  }

  private void tellRequesters(List<LoanRequest> requests, Function<String, Message> message) {
    requests.stream()
        .collect(
            Collectors.groupingBy(
                LoanRequest::solicitanteId,
                Collectors.mapping(LoanRequest::expedienteId, Collectors.toList())))
        .forEach((user, files) -> notices.tell(List.of(user), files, message));
  }

  /** The archive and, until it is transferred, the officers of its office. */
  private Set<AccountId> keepersOf(ExpedienteId id) {
    ExpedienteView file = expedientes.view(id, Visibility.ALL);
    Set<AccountId> keepers = new LinkedHashSet<>(notices.archivists());
    if (file.fase() == Fase.GESTION) {
      keepers.addAll(notices.officersOf(file.dependencia()));
    }
    return keepers;
  }
}
