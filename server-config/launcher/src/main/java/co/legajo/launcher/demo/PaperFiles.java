package co.legajo.launcher.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;

/** The treasury's paper: transferred, on its way, on loan, and imported from an inventory. */
final class PaperFiles {
  private PaperFiles() {}

  static void plan(Demo demo) {
    List<CaseFile> received = List.of(reconciliations(demo, 7), reconciliations(demo, 6));
    demo.onDaysAgo(
        400,
        () -> {
          String transfer = send(demo, received);
          for (CaseFile file : received) {
            demo.archivist().post(transfer + "/expedientes/" + file.id() + "/recepcion", Map.of());
          }
        });
    List<CaseFile> sent = List.of(reconciliations(demo, 5), reconciliations(demo, 4));
    demo.onDaysAgo(12, () -> send(demo, sent));
    reconciliations(demo, 2)
        .lend(
            demo.daysAgo(9),
            "Control interno (oficina ficticia)",
            demo.timeline().today().plusDays(21));
    demo.onDaysAgo(390, () -> shelve(demo, received));
    demo.onDaysAgo(90, () -> importInventory(demo));
  }

  /** The other files keep their boxes as free text, to be converted. */
  private static void shelve(Demo demo, List<CaseFile> files) {
    Session archivist = demo.archivist();
    String room =
        archivist
            .post("/ubicaciones", Map.of("nombres", List.of("Depósito del sótano")))
            .at("/items/0/id")
            .asText();
    String shelf =
        archivist
            .post(
                "/ubicaciones",
                Map.of("deposito_id", room, "nombres", List.of("Estante 1", "Estante 2")))
            .at("/items/0/id")
            .asText();
    List<Map<String, String>> boxes = files.stream().map(file -> Map.of("id", file.id())).toList();
    archivist.post("/cajas/anotadas/conversion", Map.of("cajas", boxes, "ubicacion_id", shelf));
  }

  private static CaseFile reconciliations(Demo demo, int yearsAgo) {
    return demo.openYearly(yearsAgo, Subserie.CONCILIACIONES, "Conciliaciones bancarias")
        .onPaper(
            new CaseFile.Paper("papel", "H-" + demo.yearsAgo(yearsAgo), "1", 90 + 11 * yearsAgo))
        .close(300);
  }

  /** Gives the path of the transfer. */
  private static String send(Demo demo, List<CaseFile> files) {
    List<String> ids = files.stream().map(CaseFile::id).toList();
    String path =
        "/transferencias/"
            + demo.archivist()
                .create("/transferencias", Map.of("tipo", "primaria", "expedientes", ids));
    demo.archivist().post(path + "/envio", Map.of());
    return path;
  }

  private static void importInventory(Demo demo) {
    Subserie rule = Subserie.CONCILIACIONES;
    String fuid =
        """
        Oficina;Código;Unidad documental;Fecha inicial;Fecha final;Caja;Carpeta;Folios;Signatura topográfica;Notas
        %1$s;%2$s;Conciliaciones bancarias %3$s (ficticio);%3$s-01-15;%3$s-12-20;H-%3$s;1;1-174;Estante 3;Hallada en el depósito
        """
            .formatted(rule.office.code, rule.code, demo.yearsAgo(19));
    demo.archivist().upload("/fuid?fase=central", "text/csv", fuid.getBytes(UTF_8));
  }
}
