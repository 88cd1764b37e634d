package co.legajo.aip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Bytes;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.StoredFormat;
import co.legajo.records.store.Documento;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.FechasExtremas;
import co.legajo.records.store.Radicado;
import co.legajo.retention.store.SubserieId;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expediente and its records as they were when it was closed: the {@code expediente.json} of a
 * package. A change to any record here is a new {@code formato}, and the old ones must still read.
 */
@StoredFormat
public record ClosingDescription(
    int formato,
    String entidad,
    int version,
    OffsetDateTime cerradoAt,
    ArchivedExpediente expediente,
    @Nullable ArchivedDates fechasExtremas,
    List<ArchivedRadicado> radicados,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<ArchivedDocumento> documentos,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<RadicadoId> orden,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<ArchivedField> campos,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> faltantes) {
  private static final int FORMAT = 4;

  /**
   * What an expediente holds at a closing. {@code orden} has its radicados and documentos as the
   * index does.
   */
  public record Contents(
      List<Radicado> radicados,
      List<Documento> documentos,
      List<RadicadoId> orden,
      List<String> faltantes) {}

  public record ArchivedExpediente(
      ExpedienteId id,
      String numero,
      String nombre,
      @Nullable String descripcion,
      String estado,
      String fase,
      boolean seleccionado,
      String soporte,
      SubserieId subserieId,
      String trdVersion,
      String dependencia,
      String codigo,
      String serie,
      String subserie,
      String disposicion,
      String nivelAcceso,
      @Nullable String fundamento,
      @Nullable LocalDate reservaHasta,
      @Nullable LocalDate fechaApertura,
      @Nullable LocalDate fechaCierre,
      @Nullable LocalDate fechaInicioRetencion,
      @Nullable LocalDate gestionHasta,
      @Nullable LocalDate retenerHasta,
      @Nullable String caja,
      @Nullable String carpeta,
      @Nullable String ubicacion,
      @Nullable Integer folios) {}

  public record ArchivedDates(@Nullable LocalDate fechaInicial, @Nullable LocalDate fechaFinal) {}

  public record ArchivedRadicado(
      RadicadoId id,
      String numero,
      int consecutivo,
      String tipo,
      String estado,
      OffsetDateTime radicadoAt,
      @Nullable LocalDate recibidoEl,
      String codigoVerificacion,
      String dependencia,
      String asunto,
      @Nullable String descripcion,
      @Nullable ArchivedParty remitente,
      @Nullable ArchivedParty destinatario,
      String nivelAcceso,
      @Nullable String fundamento,
      @Nullable LocalDate reservaHasta,
      @Nullable String tipoPeticion,
      @Nullable LocalDate vence,
      @Nullable String motivoAnulacion,
      List<ArchivedAnexo> anexos,
      @Nullable UUID requestId) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record ArchivedParty(
      @Nullable String nombre,
      @Nullable String email,
      @Nullable String telefono,
      @Nullable String direccion,
      @Nullable String ciudad,
      @Nullable String identificacion,
      @Nullable String organizacion) {}

  public record ArchivedAnexo(
      FileId id,
      String nombre,
      String formato,
      long tamano,
      String sha256,
      @Nullable String tipoDocumental) {}

  /** Only {@code archivo}, the last of its versions, is in the package. */
  public record ArchivedDocumento(
      RadicadoId id,
      String nombre,
      @Nullable String descripcion,
      LocalDate fechaDocumento,
      @Nullable String tipoDocumental,
      String origen,
      @Nullable Integer folios,
      OffsetDateTime incorporadoAt,
      String nivelAcceso,
      @Nullable String fundamento,
      @Nullable LocalDate reservaHasta,
      List<ArchivedField> campos,
      @Nullable ArchivedAnexo archivo,
      List<ArchivedVersion> versiones) {}

  public record ArchivedVersion(int version, ArchivedAnexo archivo, OffsetDateTime incorporadaAt) {}

  public record ArchivedField(String clave, String nombre, String tipo, String valor) {}

  public static ClosingDescription of(
      String entidad,
      int version,
      OffsetDateTime cerradoAt,
      ExpedienteView expediente,
      FechasExtremas dates,
      Contents contents) {
    return new ClosingDescription(
        FORMAT,
        entidad,
        version,
        cerradoAt,
        Json.project(expediente, ArchivedExpediente.class),
        Json.project(dates, ArchivedDates.class),
        List.of(Json.project(contents.radicados(), ArchivedRadicado[].class)),
        List.of(Json.project(contents.documentos(), ArchivedDocumento[].class)),
        contents.orden(),
        List.of(Json.project(expediente.campos(), ArchivedField[].class)),
        contents.faltantes());
  }

  public static ClosingDescription read(Bytes json) {
    return Json.read(new String(json.value(), UTF_8), ClosingDescription.class);
  }

  public Bytes toJson() {
    return new Bytes(Json.write(this).getBytes(UTF_8));
  }

  /** Format 2 did not store them, so they are taken from its radicados. */
  ArchivedDates dates() {
    if (fechasExtremas != null) {
      return fechasExtremas;
    }
    List<LocalDate> days =
        radicados.stream().map(radicado -> radicado.radicadoAt().toLocalDate()).sorted().toList();
    return days.isEmpty()
        ? new ArchivedDates(null, null)
        : new ArchivedDates(days.get(0), days.get(days.size() - 1));
  }

  /** Formats before 4 have none. */
  public List<ArchivedDocumento> unnumbered() {
    return requireNonNullElse(documentos, List.of());
  }

  /** The files of each radicado and documento, in the order of the index. */
  public Map<RadicadoId, List<ArchivedAnexo>> filesByRecord() {
    Map<RadicadoId, List<ArchivedAnexo>> files = new LinkedHashMap<>();
    requireNonNullElse(orden, List.<RadicadoId>of()).forEach(id -> files.put(id, List.of()));
    radicados.forEach(radicado -> files.put(radicado.id(), radicado.anexos()));
    unnumbered().forEach(own -> files.put(own.id(), Stream.ofNullable(own.archivo()).toList()));
    return files;
  }

  /** In the order of the index. */
  public List<ArchivedAnexo> documents() {
    return filesByRecord().values().stream().flatMap(List::stream).toList();
  }
}
