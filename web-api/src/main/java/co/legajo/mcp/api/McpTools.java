package co.legajo.mcp.api;

import static java.util.Objects.requireNonNullElse;

import co.legajo.casefile.ExpedienteReader;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.inbox.Inboxes;
import co.legajo.correspondence.store.Bandeja;
import co.legajo.documents.DocumentoReader;
import co.legajo.kernel.Constraints;
import co.legajo.kernel.http.JsonReader;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.EstadoRadicado;
import co.legajo.records.store.ExpedienteFilter;
import co.legajo.records.store.RadicadoFilter;
import co.legajo.records.store.TipoRadicado;
import co.legajo.search.AnexoTexts;
import co.legajo.search.Search;
import co.legajo.tenant.TenantVerdicts;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a tool's arguments into a call of its use case. server.json describes them. */
@ApplicationScoped
public class McpTools {
  private static final int USUAL_LIMIT = 10;

  @Inject Search search;
  @Inject AnexoTexts texts;
  @Inject ExpedienteReader expedientes;
  @Inject DocumentoReader documentos;
  @Inject Inboxes inboxes;
  @Inject TenantVerdicts verdicts;

  private final JsonReader reader = new JsonReader();

  record Buscar(
      @NotNull String q,
      @Nullable String clases,
      @Nullable TipoRadicado tipo,
      @Nullable EstadoRadicado estado,
      @Nullable String dependencia,
      @Nullable LocalDate desde,
      @Nullable LocalDate hasta,
      @Nullable Integer limit,
      @Nullable String cursor) {}

  record LeerRadicado(@NotNull RadicadoId id) {}

  record LeerAnexo(
      @NotNull RadicadoId radicadoId, @NotNull FileId anexoId, @Nullable String cursor) {}

  record LeerDocumento(@NotNull RadicadoId id, @Nullable String cursor) {}

  record ListarExpediente(
      @NotNull ExpedienteId id, @Nullable Integer limit, @Nullable String cursor) {}

  record BuscarExpedientes(@Nullable String q, @Nullable Integer limit, @Nullable String cursor) {}

  record LeerExpediente(@NotNull ExpedienteId id) {}

  record LeerBandeja(@Nullable Bandeja bandeja, @Nullable Integer limit, @Nullable String cursor) {}

  /** Empty if there is no such tool. */
  Optional<Record> call(String tool, JsonNode arguments) {
    return Optional.ofNullable(
        switch (tool) {
          case "buscar" -> find(read(arguments, Buscar.class));
          case "leer_radicado" -> texts.withRadicado(read(arguments, LeerRadicado.class).id());
          case "leer_anexo" -> text(read(arguments, LeerAnexo.class));
          case "leer_documento" -> text(read(arguments, LeerDocumento.class));
          case "listar_expediente" -> list(read(arguments, ListarExpediente.class));
          case "buscar_expedientes" -> list(read(arguments, BuscarExpedientes.class));
          case "leer_expediente" -> expedientes.get(read(arguments, LeerExpediente.class).id());
          case "bandeja" -> inbox(read(arguments, LeerBandeja.class));
          default -> null;
        });
  }

  private Record find(Buscar asked) {
    return search.find(
        asked.clases(),
        new RadicadoFilter(
            asked.q(),
            asked.tipo(),
            asked.estado(),
            asked.dependencia(),
            asked.desde(),
            asked.hasta()),
        page(asked.limit(), asked.cursor()));
  }

  private Record text(LeerAnexo asked) {
    return texts.textOf(asked.radicadoId(), asked.anexoId(), page(null, asked.cursor()));
  }

  private Record text(LeerDocumento asked) {
    return texts.textOfDocumento(asked.id(), page(null, asked.cursor()));
  }

  private Record list(ListarExpediente asked) {
    return documentos.contents(asked.id(), null, page(asked.limit(), asked.cursor()));
  }

  private Record list(BuscarExpedientes asked) {
    return expedientes.list(
        ExpedienteFilter.matching(asked.q()), page(asked.limit(), asked.cursor()));
  }

  private Record inbox(LeerBandeja asked) {
    return inboxes.inbox(asked.bandeja(), page(asked.limit(), asked.cursor()));
  }

  /** As on every route, the entity's state comes before any complaint about the request. */
  private <T extends Record> T read(JsonNode arguments, Class<T> type) {
    try {
      T read = reader.read(arguments, type);
      Constraints.check(read);
      return read;
    } catch (Problem complaint) {
      verdicts.requireEntity();
      throw complaint;
    }
  }

  private static PageRequest page(@Nullable Integer limit, @Nullable String cursor) {
    return new PageRequest(requireNonNullElse(limit, USUAL_LIMIT), cursor);
  }
}
