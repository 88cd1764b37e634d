package co.legajo.launcher.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The demonstration's lotes. */
record Disposals(Demo demo, YearlyFiles yearly) {

  /**
   * Lotes that have ended: two executed, of which one lost days to a suspension, and one cancelled.
   */
  void planPast() {
    Lote.propose(
            demo,
            demo.february(4),
            yearly.training(11),
            yearly.training(10),
            yearly.certificates(11),
            yearly.vouchers(11))
        .publish(7)
        .endorse(110)
        .execute(7);

    Lote.propose(demo, demo.february(3), yearly.vouchers(8))
        .cancel(14, "El comité pidió volver a contar los folios");

    LocalDate proposed = demo.february(2);
    Lote.propose(demo, proposed, yearly.training(9), yearly.vouchers(9))
        .publish(7)
        .endorse(125)
        .execute(7);
    suspendForAWeek(proposed.plusDays(28));
  }

  /** Suspending and resuming are one step, because no other step could run in between. */
  private void suspendForAWeek(LocalDate day) {
    demo.timeline()
        .on(
            day,
            () -> {
              setStatus("suspended", "Suspensión ficticia por un traslado de sede");
              demo.timeline().advanceTo(day.plusWeeks(1));
              setStatus("active", "Terminó el traslado");
            });
  }

  private void setStatus(String status, String reason) {
    demo.platform()
        .patch("/tenants/" + DemoEntity.SLUG, Map.of("status", status, "motivo", reason));
  }

  /** A lote waiting at each step, for a visitor to take the next. */
  void planPending() {
    Lote.propose(demo, demo.daysAgo(150), yearly.training(8), yearly.certificates(7))
        .publish(7)
        .endorse(130);
    Lote.propose(demo, demo.daysAgo(125), yearly.training(7)).publish(7);
    Lote.propose(demo, demo.daysAgo(28), yearly.certificates(6), yearly.vouchers(6))
        .publish(7)
        .object(3, Party.MATEO, "Oposición a eliminar los comprobantes")
        .rejectObjection(6, "La información se conserva en los libros contables")
        .object(5, Party.NEIGHBOURS, "Oposición a eliminar los certificados");
  }

  private record NewSample(String subserieId, int porcentaje) {}

  /** A sample drawn from a subseries marked S, and a draft lote of what the draw did not keep. */
  void planSelection() {
    for (int yearsAgo : List.of(10, 9, 8, 7)) {
      yearly.petitions(yearsAgo);
    }
    Lote.propose(demo, demo.daysAgo(5), this::leftByTheDraw);
  }

  private List<String> leftByTheDraw() {
    JsonNode sample =
        demo.archivist()
            .post("/eliminacion/muestras", new NewSample(demo.idOf(Subserie.PETICIONES), 25));
    return sample
        .required("expedientes")
        .valueStream()
        .filter(member -> !member.required("seleccionado").asBoolean())
        .map(member -> member.required("id").asText())
        .toList();
  }
}
