package co.legajo.launcher.demo;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plans the life of one expediente. Each step comes some days after the one before. */
final class CaseFile {
  private final Demo demo;
  private final Subserie subserie;
  private final List<String> radicados = new ArrayList<>();
  private Secrecy secrecy = Secrecy.PUBLICA;
  private @Nullable Paper paper;
  private LocalDate day;
  private @Nullable String id;

  /** Where the paper is, and whether it is all ({@code papel}) or a part ({@code hibrido}). */
  record Paper(String soporte, String caja, String carpeta, int folios) {}

  private record NewExpediente(
      String subserieId,
      String nombre,
      String nivelAcceso,
      @Nullable String fundamento,
      @JsonUnwrapped @Nullable Paper paper) {}

  private CaseFile(Demo demo, Subserie subserie, LocalDate day) {
    this.demo = demo;
    this.subserie = subserie;
    this.day = day;
  }

  static CaseFile open(Demo demo, LocalDate day, Subserie subserie, String name) {
    var file = new CaseFile(demo, subserie, day);
    return file.after(0, () -> file.create(name));
  }

  CaseFile under(Secrecy level) {
    secrecy = level;
    return this;
  }

  CaseFile onPaper(Paper place) {
    paper = place;
    return this;
  }

  /** Files a letter, as secret as the expediente, and links it. */
  CaseFile add(int days, Letter letter) {
    return after(
        days,
        () -> {
          String radicado = letter.under(secrecy).file(demo.staff(), subserie.office);
          radicados.add(radicado);
          keeper().put(path("/radicados/" + radicado));
          new Tramite(demo.staff(), radicado).settle(letter.under(secrecy), subserie.office);
        });
  }

  /** Puts in a document of the office's own, dated that day. */
  CaseFile document(int days, String name) {
    String dated = day.plusDays(days).toString();
    return after(
        days,
        () -> {
          String file =
              keeper().uploadPdf("documento-ficticio.pdf", "DOCUMENTO FICTICIO, SIN VALIDEZ", name);
          keeper()
              .post(
                  path("/documentos"),
                  Map.of(
                      "archivo", file, "nombre", name + " (ficticio)", "fecha_documento", dated));
        });
  }

  /** Files a classified letter, links it, and approves a public version of it. */
  CaseFile addRedacted(int days, Letter letter, String title) {
    return after(
        days,
        () -> {
          String radicado = letter.under(Secrecy.CLASIFICADA).file(demo.staff(), subserie.office);
          demo.archivist().put(path("/radicados/" + radicado));
          String file =
              demo.archivist()
                  .uploadPdf(
                      "version-publica-ficticia.pdf",
                      "DOCUMENTO FICTICIO, SIN VALIDEZ",
                      "Versión pública",
                      title);
          String versions = "/radicados/" + radicado + "/versiones-publicas";
          String version =
              demo.archivist()
                  .create(versions, Map.of("archivo", file, "titulo", title + " (ficticio)"));
          demo.archivist().post(versions + "/" + version + "/aprobacion", Map.of());
        });
  }

  CaseFile publish(int days) {
    return after(days, () -> demo.archivist().put(path("/publicacion")));
  }

  /** Links the first radicado of another expediente. */
  CaseFile share(int days, CaseFile other) {
    return after(days, () -> demo.archivist().put(path("/radicados/" + other.radicados.get(0))));
  }

  CaseFile close(int days) {
    return after(days, () -> keeper().post(path("/cierre"), Map.of()));
  }

  CaseFile reopen(int days, String reason) {
    return after(days, () -> keeper().post(path("/reapertura"), Map.of("motivo", reason)));
  }

  CaseFile hold(int days, String reason) {
    return after(days, () -> demo.archivist().post(path("/holds"), Map.of("motivo", reason)));
  }

  CaseFile lend(LocalDate on, String borrower, LocalDate until) {
    day = on;
    return after(
        0,
        () ->
            demo.archivist()
                .post(
                    path("/prestamos"),
                    Map.of("solicitante", borrower, "hasta", until.toString())));
  }

  /** Known once the timeline has passed its opening. */
  String id() {
    return Objects.requireNonNull(id);
  }

  private void create(String name) {
    var request =
        new NewExpediente(
            demo.idOf(subserie), name + " (ficticio)", secrecy.code(), secrecy.ground, paper);
    id = keeper().create("/expedientes", request);
  }

  private CaseFile after(int days, Runnable step) {
    day = day.plusDays(days);
    demo.timeline().on(day, step);
    return this;
  }

  private String path(String action) {
    return "/expedientes/" + id() + action;
  }

  private Session keeper() {
    return subserie.office == Account.FUNCIONARIO.office
        ? demo.as(Account.FUNCIONARIO)
        : demo.archivist();
  }
}
