package co.legajo.disposal;

import static co.legajo.kernel.Intent.OPERATE;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.InstrumentStore;
import co.legajo.disposal.store.LoteId;
import co.legajo.disposal.store.Tombstone;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.AccessRule;
import co.legajo.records.store.ExpedienteStore;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import co.legajo.retention.store.SubserieId;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;

/** Shows a tombstone, with only those of its radicados that the caller may know of. */
@Stateless
@UseCase
public class LapidaReader {
  @Inject InstrumentStore instruments;
  @Inject ExpedienteStore expedientes;
  @Inject RadicadoStore radicados;
  @Inject AccessRule access;

  /**
   * {@code copias} counts by kind what was confirmed gone, and {@code artefactos_extra} names the
   * preserved objects that appeared after the destruction began.
   */
  public record Lapida(
      ExpedienteId expedienteId,
      String numero,
      SubserieId subserieId,
      LoteId loteId,
      OffsetDateTime eliminadoAt,
      List<RadicadoRef> radicadosEliminados,
      List<RadicadoRef> radicadosConservados,
      int documentosEliminados,
      int anexosEliminados,
      int artefactosPreservacionEliminados,
      List<String> artefactosExtra,
      Map<String, Integer> copias,
      String metodoBorrado) {}

  @Purpose(OPERATE)
  @Allow
  public Lapida get(ExpedienteId id) {
    Tombstone stored =
        instruments
            .tombstone(id)
            .filter(found -> expedientes.visible(id, access.toShelves()))
            .orElseThrow(Problem::notFound);
    return new Lapida(
        id,
        stored.numero(),
        stored.subserieId(),
        stored.loteId(),
        stored.eliminadoAt(),
        radicados.refs(stored.destroyed(), access.toShelves()),
        radicados.refs(stored.kept(), access.toShelves()),
        radicados.levels(stored.documentos(), access.toShelves()).size(),
        stored.anexosEliminados(),
        stored.artefactosPreservacionEliminados(),
        stored.artefactosExtra(),
        stored.copias(),
        stored.metodoBorrado());
  }
}
