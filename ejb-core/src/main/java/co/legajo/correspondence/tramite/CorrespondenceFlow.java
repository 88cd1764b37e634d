package co.legajo.correspondence.tramite;

import static co.legajo.correspondence.store.EstadoTramite.ANULADO;
import static co.legajo.correspondence.store.EstadoTramite.ARCHIVADO;
import static co.legajo.correspondence.store.EstadoTramite.DESISTIDO;
import static co.legajo.correspondence.store.EstadoTramite.EN_APROBACION;
import static co.legajo.correspondence.store.EstadoTramite.EN_DESPACHO;
import static co.legajo.correspondence.store.EstadoTramite.EN_ESPERA;
import static co.legajo.correspondence.store.EstadoTramite.EN_TRAMITE;
import static co.legajo.correspondence.store.EstadoTramite.POR_DESPACHAR;
import static co.legajo.correspondence.store.EstadoTramite.POR_FIRMAR;
import static co.legajo.correspondence.store.EstadoTramite.RESPONDIDO;
import static co.legajo.correspondence.store.EstadoTramite.TRASLADADO;
import static co.legajo.correspondence.tramite.Evento.AMPLIAR;
import static co.legajo.correspondence.tramite.Evento.ANULAR;
import static co.legajo.correspondence.tramite.Evento.APROBAR;
import static co.legajo.correspondence.tramite.Evento.ARCHIVAR;
import static co.legajo.correspondence.tramite.Evento.ASIGNAR;
import static co.legajo.correspondence.tramite.Evento.ASOCIAR;
import static co.legajo.correspondence.tramite.Evento.COMENTAR;
import static co.legajo.correspondence.tramite.Evento.COMPLEMENTAR;
import static co.legajo.correspondence.tramite.Evento.DESASOCIAR;
import static co.legajo.correspondence.tramite.Evento.DESCARTAR;
import static co.legajo.correspondence.tramite.Evento.DESISTIR;
import static co.legajo.correspondence.tramite.Evento.DESPACHAR;
import static co.legajo.correspondence.tramite.Evento.DEVOLVER;
import static co.legajo.correspondence.tramite.Evento.ENTREGAR;
import static co.legajo.correspondence.tramite.Evento.FIRMAR;
import static co.legajo.correspondence.tramite.Evento.INCORPORAR;
import static co.legajo.correspondence.tramite.Evento.INFORMAR;
import static co.legajo.correspondence.tramite.Evento.NOTIFICAR;
import static co.legajo.correspondence.tramite.Evento.PRORROGAR;
import static co.legajo.correspondence.tramite.Evento.REABRIR;
import static co.legajo.correspondence.tramite.Evento.REANUDAR;
import static co.legajo.correspondence.tramite.Evento.REASIGNAR;
import static co.legajo.correspondence.tramite.Evento.REBOTAR;
import static co.legajo.correspondence.tramite.Evento.RECHAZAR;
import static co.legajo.correspondence.tramite.Evento.REDACTAR;
import static co.legajo.correspondence.tramite.Evento.REQUERIR;
import static co.legajo.correspondence.tramite.Evento.RESOLVER;
import static co.legajo.correspondence.tramite.Evento.RETIRAR;
import static co.legajo.correspondence.tramite.Evento.REVOCAR;
import static co.legajo.correspondence.tramite.Evento.SELLAR;
import static co.legajo.correspondence.tramite.Evento.SOMETER;

import co.legajo.correspondence.store.EstadoTramite;
import co.legajo.flow.store.Action;
import co.legajo.flow.store.DecisionTable;
import co.legajo.flow.store.DecisionTable.Comparison;
import co.legajo.flow.store.DecisionTable.Condition;
import co.legajo.flow.store.DecisionTable.DecisionRule;
import co.legajo.flow.store.DecisionTable.HitPolicy;
import co.legajo.flow.store.FlowDefinition;
import co.legajo.flow.store.Transition;
import co.legajo.kernel.store.Json;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flow of all that an entity receives. It carries legal duties, so no entity can alter it. */
public final class CorrespondenceFlow {
  private static final List<EstadoTramite> OPEN =
      List.of(EN_TRAMITE, EN_ESPERA, EN_APROBACION, POR_FIRMAR, POR_DESPACHAR, EN_DESPACHO);
  private static final List<EstadoTramite> CONCLUDED =
      List.of(RESPONDIDO, TRASLADADO, DESISTIDO, ARCHIVADO);
  private static final List<EstadoTramite> IN_FORCE =
      Stream.concat(OPEN.stream(), CONCLUDED.stream()).toList();
  private static final List<EstadoTramite> ROUTABLE =
      List.of(EN_TRAMITE, EN_ESPERA, POR_DESPACHAR, EN_DESPACHO);
  private static final List<EstadoTramite> UNANSWERED =
      List.of(EN_TRAMITE, EN_ESPERA, POR_DESPACHAR);

  /** The states of a petition that waits for papers. The last four are of its act of withdrawal. */
  private static final List<EstadoTramite> WAITING =
      List.of(EN_ESPERA, EN_APROBACION, POR_FIRMAR, POR_DESPACHAR, EN_DESPACHO);

  private static final List<EstadoTramite> SIGNED = List.of(POR_DESPACHAR, EN_DESPACHO);

  private static final List<DecisionRule> NEXT_IN_CHAIN =
      List.of(
          rule(
              "aprobacion",
              EN_APROBACION,
              null,
              is("pendiente", DecisionInputs.Pending.APROBACION)),
          rule("firma", POR_FIRMAR, null, is("pendiente", DecisionInputs.Pending.FIRMA)),
          new DecisionRule(
              "sello",
              List.of(is("pendiente", DecisionInputs.Pending.SELLO)),
              POR_DESPACHAR.code(),
              null,
              List.of(new Action("sellar", "legajo"))));

  private static final List<DecisionRule> BACK_TO_WORK =
      List.of(
          rule("espera", EN_ESPERA, null, is("detenido", true)), rule("tramite", EN_TRAMITE, null));

  private static final List<DecisionRule> LEAVING =
      List.of(
          rule("correo", EN_DESPACHO, null, is("medio", Medio.CORREO)),
          rule("desistimiento", DESISTIDO, null, is("detenido", true)),
          rule(
              "traslado_tardio",
              TRASLADADO,
              "EXTEMPORANEO",
              is("traslado", true),
              is("extemporaneo", true)),
          rule("traslado", TRASLADADO, null, is("traslado", true)),
          rule("respuesta_tardia", RESPONDIDO, "EXTEMPORANEO", is("extemporaneo", true)),
          rule("respuesta", RESPONDIDO, null));

  public static final FlowDefinition FLOW =
      new FlowDefinition(
          "correspondencia",
          "Correspondencia",
          EN_TRAMITE.code(),
          codes(Stream.concat(CONCLUDED.stream(), Stream.of(ANULADO)).toList()),
          List.of(
              keeps(ASIGNAR, ROUTABLE),
              keeps(DEVOLVER, List.of(EN_TRAMITE)),
              keeps(INFORMAR, IN_FORCE),
              keeps(COMENTAR, IN_FORCE),
              keeps(PRORROGAR, List.of(EN_TRAMITE, EN_APROBACION, POR_FIRMAR)),
              moves(REQUERIR, List.of(EN_TRAMITE), EN_ESPERA),
              moves(REANUDAR, WAITING, EN_TRAMITE),
              keeps(AMPLIAR, List.of(EN_ESPERA)),
              keeps(DESCARTAR, WAITING),
              keeps(NOTIFICAR, IN_FORCE),
              decides(REVOCAR, List.of(POR_DESPACHAR, EN_DESPACHO, DESISTIDO), BACK_TO_WORK),
              moves(DESISTIR, List.of(EN_TRAMITE, EN_ESPERA), DESISTIDO),
              moves(ARCHIVAR, List.of(EN_TRAMITE), ARCHIVADO),
              decides(REDACTAR, UNANSWERED, BACK_TO_WORK),
              decides(SOMETER, List.of(EN_TRAMITE, EN_ESPERA), NEXT_IN_CHAIN),
              decides(APROBAR, List.of(EN_APROBACION), NEXT_IN_CHAIN),
              decides(RECHAZAR, List.of(EN_APROBACION, POR_FIRMAR), BACK_TO_WORK),
              decides(FIRMAR, List.of(POR_FIRMAR), NEXT_IN_CHAIN),
              decides(SELLAR, List.of(POR_FIRMAR), NEXT_IN_CHAIN),
              moves(ASOCIAR, UNANSWERED, POR_DESPACHAR),
              moves(
                  DESASOCIAR,
                  List.of(POR_DESPACHAR, EN_DESPACHO, RESPONDIDO, TRASLADADO),
                  EN_TRAMITE),
              decides(DESPACHAR, SIGNED, LEAVING),
              decides(ENTREGAR, SIGNED, LEAVING),
              moves(
                  REBOTAR, List.of(EN_DESPACHO, RESPONDIDO, TRASLADADO, DESISTIDO), POR_DESPACHAR),
              decides(
                  RETIRAR,
                  List.of(POR_DESPACHAR, EN_DESPACHO, RESPONDIDO, TRASLADADO, DESISTIDO),
                  BACK_TO_WORK),
              keeps(COMPLEMENTAR, OPEN),
              moves(INCORPORAR, List.of(EN_TRAMITE, ARCHIVADO), ARCHIVADO),
              keeps(REASIGNAR, OPEN),
              moves(RESOLVER, OPEN, RESPONDIDO),
              moves(
                  REABRIR,
                  Stream.concat(Stream.of(ARCHIVADO), WAITING.stream()).toList(),
                  EN_TRAMITE),
              moves(ANULAR, IN_FORCE, ANULADO)));

  private CorrespondenceFlow() {}

  public static boolean isNamed(String flowId) {
    return FLOW.flowId().equals(flowId);
  }

  private static Transition keeps(Evento event, List<EstadoTramite> from) {
    return transition(event, from, null, null);
  }

  private static Transition moves(Evento event, List<EstadoTramite> from, EstadoTramite to) {
    return transition(event, from, to.code(), null);
  }

  private static Transition decides(
      Evento event, List<EstadoTramite> from, List<DecisionRule> rules) {
    return transition(event, from, null, new DecisionTable(HitPolicy.FIRST, rules));
  }

  private static Transition transition(
      Evento event, List<EstadoTramite> from, @Nullable String to, @Nullable DecisionTable table) {
    return new Transition(
        event.code(), codes(from), event.code(), to, event.sender().roles(), null, table, null);
  }

  private static DecisionRule rule(
      String id, EstadoTramite to, @Nullable String reason, Condition... conditions) {
    return new DecisionRule(
        id, List.of(conditions), to.code(), Stream.ofNullable(reason).toList(), null);
  }

  private static Condition is(String field, Object value) {
    return new Condition(field, Comparison.EQ, Json.tree(value));
  }

  private static List<String> codes(List<EstadoTramite> states) {
    return states.stream().map(EstadoTramite::code).toList();
  }
}
