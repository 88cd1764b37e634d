package co.legajo.organization;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;
import static java.util.stream.Collectors.toMap;

import co.legajo.citizen.ReceivingOffice;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Coded;
import co.legajo.kernel.store.Role;
import co.legajo.organization.store.SetupStore;
import co.legajo.organization.store.SetupStore.Structure;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The steps that take a new entity to its first filing, judged by what it has. */
@Stateless
@UseCase
public class SetupChecklist {
  /** An entity that has filed for this long is at work, whatever it has chosen to do without. */
  private static final Duration SETTLING_IN = Duration.ofDays(30);

  @Inject SetupStore store;
  @Inject AccountStore accounts;
  @Inject ReceivingOffice receiving;
  @Inject BusinessClock clock;

  /** In the order in which they are best taken. */
  public enum PasoInicial implements Coded {
    DEPENDENCIAS,
    RADICADOR,
    FUNCIONARIO,
    ARCHIVISTA,
    JEFES,
    FIRMANTE,
    TRD,
    VENTANILLA,
    AVISO_DE_DATOS,
    PRIMER_RADICADO
  }

  /**
   * One step, and how the entity stands with it.
   *
   * @param opcional the entity works without it, by a default
   * @param rol who can take it
   * @param responsables the names of the users who have that role
   * @param faltan the names of the offices that still lack it
   */
  public record SetupStep(
      PasoInicial paso,
      boolean hecho,
      boolean opcional,
      Role rol,
      List<String> responsables,
      List<String> faltan) {}

  /** Once it is {@code terminada} it has no steps. */
  public record Checklist(boolean terminada, List<SetupStep> pasos) {
    static final Checklist FINISHED = new Checklist(true, List.of());
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Checklist read() {
    Optional<Instant> firstFiling = store.firstFiling();
    if (firstFiling.filter(at -> at.plus(SETTLING_IN).isBefore(clock.instant())).isPresent()) {
      return Checklist.FINISHED;
    }
    Structure has = store.structure(ReceivingOffice.DEFAULT_CODE);
    Map<Role, List<AccountView>> staff =
        Stream.of(ADMIN, RADICADOR, FUNCIONARIO, ARCHIVISTA)
            .collect(toMap(role -> role, accounts::enabledWith));
    List<SetupStep> steps =
        Stream.of(PasoInicial.values())
            .map(
                step ->
                    new SetupStep(
                        step,
                        done(step, has, staff, firstFiling.isPresent()),
                        step == PasoInicial.VENTANILLA || step == PasoInicial.AVISO_DE_DATOS,
                        takenBy(step),
                        with(takenBy(step), staff).map(AccountView::nombre).toList(),
                        step == PasoInicial.JEFES ? has.headless() : List.of()))
            .toList();
    return steps.stream().allMatch(step -> step.hecho() || step.opcional())
        ? Checklist.FINISHED
        : new Checklist(false, steps);
  }

  private boolean done(
      PasoInicial step, Structure has, Map<Role, List<AccountView>> staff, boolean filed) {
    return switch (step) {
      case DEPENDENCIAS -> has.offices();
      case RADICADOR -> with(RADICADOR, staff).findAny().isPresent();
      case FUNCIONARIO ->
          with(FUNCIONARIO, staff)
              .anyMatch(user -> user.dependencia() != null || !user.jefeDe().isEmpty());
      case ARCHIVISTA -> with(ARCHIVISTA, staff).findAny().isPresent();
      case JEFES -> has.offices() && has.headless().isEmpty();
      case FIRMANTE -> with(FUNCIONARIO, staff).anyMatch(AccountView::signs);
      case TRD -> has.trd();
      case VENTANILLA -> receiving.chosen();
      case AVISO_DE_DATOS -> has.ownNotice();
      case PRIMER_RADICADO -> filed;
    };
  }

  private static Role takenBy(PasoInicial step) {
    return switch (step) {
      case TRD -> ARCHIVISTA;
      case PRIMER_RADICADO -> RADICADOR;
      default -> ADMIN;
    };
  }

  private static Stream<AccountView> with(Role role, Map<Role, List<AccountView>> staff) {
    return staff.getOrDefault(role, List.of()).stream();
  }
}
