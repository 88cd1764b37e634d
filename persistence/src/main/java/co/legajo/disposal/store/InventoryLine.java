package co.legajo.disposal.store;

import co.legajo.content.store.ExpedienteId;
import co.legajo.inventory.store.FuidLine;
import co.legajo.kernel.store.NivelAcceso;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line of a lote's inventory, with the fate of its expediente. Its {@code nivel_acceso} is the
 * highest among the expediente and its radicados; {@code ya_destruido} counts, by kind, the copies
 * that had gone when a destruction was stopped. {@code impedimentos} are what would keep it if its
 * turn came now, and {@code titulo_oculto} says that the public sees a mask.
 */
public record InventoryLine(
    ExpedienteId id,
    int orden,
    @JsonUnwrapped FuidLine linea,
    NivelAcceso nivelAcceso,
    LocalDate retenerHasta,
    Resultado resultado,
    List<String> motivos,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Integer> yaDestruido,
    boolean tituloOculto,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Motivo> impedimentos,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable EarlierObjection oposicionPrevia) {
  /** Whether it is still to be destroyed, as things stand. */
  public boolean due() {
    return resultado.unfinished() && impedimentos.isEmpty();
  }
}
