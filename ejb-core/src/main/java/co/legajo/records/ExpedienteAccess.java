package co.legajo.records;

import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.RADICADOR;
import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.NivelAcceso;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.EstadoExpediente;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.ExpedienteFilter;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.ExpedienteView;
import co.legajo.records.store.Fase;
import co.legajo.records.store.Index;
import co.legajo.records.store.IndexStore;
import co.legajo.records.store.LinkStore;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads or locks an expediente for the caller if the access rule allows, and audits a restricted
 * one.
 */
@ApplicationScoped
public class ExpedienteAccess {
  @Inject ExpedienteStore expedientes;
  @Inject RadicadoStore radicados;
  @Inject LinkStore links;
  @Inject AccessRule access;
  @Inject RadicadoAccess radicadoAccess;
  @Inject IndexStore indices;

  /** An index that the caller may read, and the number of its expediente. */
  public record OpenedIndex(String numero, Index index) {
    public String named(String what) {
      return what + "-" + numero + "-v" + index.version();
    }
  }

  public ExpedienteView read(ExpedienteId id) {
    return read(id, access.toRecords());
  }

  /**
   * For what needs none of its content, which the archive may do without being among its readers.
   */
  public ExpedienteView readByNumber(ExpedienteId id) {
    return read(id, access.toShelves());
  }

  public Page<ExpedienteView> page(ExpedienteFilter filter, PageRequest page) {
    Page<ExpedienteView> found = expedientes.page(filter, access.toShelves(), page);
    found.items().forEach(access::noteRead);
    return found;
  }

  /** Those of its radicados that the caller may see, in the order in which they were linked. */
  public Page<Radicado> radicadosOf(ExpedienteId id, PageRequest page) {
    Page<RadicadoId> linked = links.page(read(id).id(), access.toRecords(), page);
    return radicadoAccess.audited(
        new Page<>(radicados.visible(linked.items(), access.toRecords()), linked.nextCursor()));
  }

  /**
   * Names those of its radicados that the caller may see. It shows no content, so it audits none.
   */
  public List<RadicadoRef> refsOf(ExpedienteId id) {
    return radicados.refs(links.radicadosOf(id), access.toRecords());
  }

  public boolean isVisible(ExpedienteId id) {
    return expedientes.visible(id, access.toRecords());
  }

  /** Locks it for a change, which the caller must have the right to make. */
  public Expediente take(ExpedienteId id) {
    Expediente expediente = expedientes.lock(id);
    requireHolder(read(id));
    return expediente;
  }

  /** The same for a hold, a loan or a transfer. */
  public Expediente takeByNumber(ExpedienteId id) {
    Expediente expediente = expedientes.lock(id);
    requireHolder(readByNumber(id));
    return expediente;
  }

  /**
   * Locks an open expediente and then a radicado. A link decides when a radicado is destroyed, so
   * it takes the right to change the radicado.
   */
  public Radicado takeForLink(ExpedienteId expediente, RadicadoId id) {
    take(expediente).requireOpen();
    radicados.lock(List.of(id));
    Radicado radicado = radicados.get(id, access.toRecords());
    access.requireCustody(radicado.dependencia(), RADICADOR, ARCHIVISTA);
    return radicado;
  }

  /** Call it with the expediente locked. */
  public void lockRecordsOf(ExpedienteId id) {
    radicados.lock(links.linkedTo(List.of(id)));
  }

  /** For the reply to whoever has just changed it, who may no longer be allowed to see it. */
  public ExpedienteView show(Expediente expediente) {
    return expedientes.view(expediente.id(), Visibility.ALL);
  }

  /** An archivist may change it, and so may its office until it is transferred. */
  public void requireHolder(ExpedienteView file) {
    access.requireCustody(file.fase() == Fase.GESTION ? file.dependencia() : null, ARCHIVISTA);
  }

  /** Locks those that a request's field {@code expedientes} names, to be handled by number. */
  public void lockAll(List<ExpedienteId> ids) {
    Set<ExpedienteId> visible = Set.copyOf(expedientes.lockVisible(ids, access.toShelves()));
    List<Problem.FieldError> unknown =
        ids.stream()
            .filter(id -> !visible.contains(id))
            .map(
                id ->
                    new Problem.FieldError("expedientes", "no existe el expediente " + id.value()))
            .toList();
    if (!unknown.isEmpty()) {
      throw Problem.invalid(unknown);
    }
  }

  /**
   * For an index or a control sheet, which names every record: refuses unless the caller may see
   * them all.
   */
  public void readAll(List<RadicadoId> ids) {
    Map<RadicadoId, NivelAcceso> visible = radicados.levels(ids, access.toRecords());
    if (visible.size() < ids.size()) {
      throw Problem.notFound();
    }
    access.noteReads(ids, id -> id, id -> requireNonNull(visible.get(id)));
  }

  /**
   * A version, or the latest. An index names every document, so it is only for someone who may see
   * them all.
   */
  public OpenedIndex openIndex(ExpedienteId id, @Nullable Integer version) {
    ExpedienteView expediente = read(id);
    Index index =
        indices
            .find(id, version)
            .orElseThrow(() -> version == null ? neverIndexed(expediente) : Problem.notFound());
    readAll(index.radicados());
    return new OpenedIndex(expediente.numero(), index);
  }

  private ExpedienteView read(ExpedienteId id, Visibility visibility) {
    ExpedienteView view = expedientes.view(id, visibility);
    access.noteRead(view);
    return view;
  }

  private static Problem neverIndexed(ExpedienteView expediente) {
    return expediente.estado() == EstadoExpediente.ABIERTO
        ? Problem.conflict("expediente_abierto", "El índice se genera al cerrar el expediente.")
        : Problem.conflict(
            "sin_indice",
            "El expediente se registró desde un inventario, y no tiene índice electrónico.");
  }
}
