package co.legajo.disposal;

import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.disposal.store.ActaId;
import co.legajo.disposal.store.EstadoOposicion;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.LoteSummary;
import co.legajo.disposal.store.Publication;
import co.legajo.disposal.store.Resultado;
import co.legajo.kernel.store.CamelCaseDocument;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.records.store.Soporte;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The acta of elimination. Titles are masked in it as in the notice, since it is kept forever. */
@CamelCaseDocument
@StoredFormat
public record Acta(
    int formato,
    ActaId id,
    String entidad,
    LoteId loteId,
    String lote,
    OffsetDateTime fecha,
    Act propuesta,
    DecisionComite decisionComite,
    PublicidadPrevia publicidadPrevia,
    List<Objection> oposiciones,
    Act orden,
    List<InventoryLine> inventario,
    Resultados resultados,
    List<Omission> addendum,
    @JsonProperty("metodo_borrado") String metodoBorrado,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> fueraDeAlcance,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable PaperDestruction destruccionPapel) {

  private static final int FORMAT = 2;

  static final String METHOD =
      "Borrado lógico: se eliminaron los archivos, los objetos de preservación y las filas con contenido, y se comprobó"
          + " que ya no existen. El medio de almacenamiento no se sobrescribe. Las copias de respaldo hechas antes de esta"
          + " fecha conservan lo eliminado hasta que se destruyan, pero Legajo lo elimina de nuevo antes de atender sobre una copia"
          + " restaurada, salvo que se haya perdido su registro de eliminaciones, lo cual queda en la auditoría.";

  /** The copies that no destruction can reach. */
  private static final List<String> OUT_OF_REACH =
      List.of(
          "Los mensajes que sigan en los buzones de correo de los que se radicaron.",
          "El correo enviado, que queda en el servidor de correo de la entidad y en poder de sus destinatarios.",
          "Las carpetas replaced-* que una restauración deja en el servidor, hasta que quien lo opera las borre.",
          "Los huérfanos de una restauración que no se hayan podido asociar a un expediente, que se listan en Preservación.",
          "Los respaldos, las réplicas del almacén y lo que alguien haya descargado o impreso.");

  /** Who did something, and when. */
  public record Act(String usuario, OffsetDateTime fecha) {}

  /** The committee's minutes, and its endorsement. */
  public record DecisionComite(String actaComite, Act aval) {}

  /** {@code normaPlazo} is given only for a short window, and the last two if days were lost. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record PublicidadPrevia(
      OffsetDateTime publicadoAt,
      int diasHabiles,
      LocalDate publicadoHasta,
      @Nullable String normaPlazo,
      @Nullable LocalDate plazoOposicionEfectivoHasta,
      @Nullable Integer diasPlazoInterrumpido) {}

  public record Objection(
      RadicadoId id,
      String numero,
      OffsetDateTime radicadoAt,
      List<ExpedienteId> expedientes,
      EstadoOposicion estado,
      @Nullable String respuesta,
      List<ExpedienteId> retirados,
      List<String> seConservan,
      List<String> seEliminan,
      @Nullable String respondidaPor,
      @Nullable OffsetDateTime respondidaAt) {}

  public record InventoryLine(
      ExpedienteId id,
      int orden,
      String numero,
      String dependencia,
      String codigo,
      String serie,
      String subserie,
      String nombre,
      NivelAcceso nivelAcceso,
      @Nullable LocalDate fechaInicial,
      @Nullable LocalDate fechaFinal,
      LocalDate retenerHasta,
      Soporte soporte,
      @Nullable String caja,
      @Nullable String carpeta,
      int folios,
      int documentos,
      Resultado resultado,
      List<String> motivos,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Integer> yaDestruido,
      boolean tituloOculto) {}

  public record PaperDestruction(String responsable, String metodo) {}

  /** How many expedientes ended each way. */
  public record Resultados(int eliminados, int omitidos) {}

  /** An expediente that was not destroyed, why, and what of it had gone by then. */
  public record Omission(
      ExpedienteId id, String numero, List<String> motivos, Map<String, Integer> yaDestruido) {}

  static Acta of(
      ActaId id,
      String entidad,
      OffsetDateTime fecha,
      LoteView view,
      List<co.legajo.disposal.store.Objection> objections) {
    LoteSummary lote = view.lote();
    Publication publication = lote.publication().orElseThrow();
    boolean interrupted = view.diasSuspendidos() > 0;
    List<Omission> omitted =
        view.expedientes().stream()
            .filter(line -> line.resultado() == Resultado.OMITIDO)
            .map(
                line ->
                    new Omission(
                        line.id(), line.linea().numero(), line.motivos(), line.yaDestruido()))
            .toList();
    int destroyed =
        (int)
            view.expedientes().stream()
                .filter(line -> line.resultado() == Resultado.ELIMINADO)
                .count();
    return new Acta(
        FORMAT,
        id,
        entidad,
        lote.id(),
        lote.numero(),
        fecha,
        new Act(lote.propuestoPor(), lote.propuestoAt()),
        new DecisionComite(
            lote.actaComite(),
            new Act(requireNonNull(lote.avaladoPor()), requireNonNull(lote.avaladoAt()))),
        new PublicidadPrevia(
            requireNonNull(lote.publicadoAt()),
            publication.days(),
            publication.until(),
            lote.normaPlazo(),
            interrupted ? view.plazoEfectivoHasta() : null,
            interrupted ? view.diasSuspendidos() : null),
        List.of(Json.project(objections, Objection[].class)),
        new Act(requireNonNull(lote.ordenadoPor()), requireNonNull(lote.ordenadoAt())),
        List.of(Json.project(view.expedientes(), InventoryLine[].class)),
        new Resultados(destroyed, omitted.size()),
        omitted,
        METHOD,
        OUT_OF_REACH,
        lote.papel() == null ? null : Json.project(lote.papel(), PaperDestruction.class));
  }
}
