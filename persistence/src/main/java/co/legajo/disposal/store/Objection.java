package co.legajo.disposal.store;

import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.RadicadoId;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An objection and the committee's answer. Its {@code id} and {@code numero} are those of its
 * radicado, which alone says who objected and why. If it was upheld, wholly or in part, {@code
 * seConservan} and {@code seEliminan} number the expedientes that it objected to, as their fates
 * now stand.
 */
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
    @Nullable OffsetDateTime respondidaAt) {

  /** The committee's answer, as the objector is given it. */
  public String answerInWords() {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add("Su oposición " + numero + " fue " + estado.inWords() + ".");
    paragraphs.addAll(fates(seConservan, seEliminan));
    paragraphs.add(requireNonNull(respuesta));
    return String.join("\n\n", paragraphs);
  }

  /** By number alone: a mail may wait in the queue while a title is masked. */
  public static List<String> fates(List<String> kept, List<String> going) {
    List<String> fates = new ArrayList<>();
    if (!kept.isEmpty()) {
      fates.add("Expedientes que se conservan: " + String.join(", ", kept) + ".");
    }
    if (!going.isEmpty()) {
      fates.add("Expedientes que se eliminan: " + String.join(", ", going) + ".");
    }
    return fates;
  }
}
