package co.legajo.worklist;

import static co.legajo.kernel.Intent.OPERATE;
import static java.util.Objects.requireNonNull;

import co.legajo.content.store.ExpedienteId;
import co.legajo.disposal.store.DisposalFactStore;
import co.legajo.disposal.store.DisposalFacts;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.records.AccessRule;
import co.legajo.worklist.store.CommitmentStore;
import co.legajo.worklist.store.Commitments;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Whether expedientes are lent, held, in a transfer or in a lote, and what will become of them. */
@Stateless
@UseCase
public class Situations {
  @Inject CommitmentStore commitments;
  @Inject DisposalFactStore disposalFacts;
  @Inject AccessRule access;
  @Inject BusinessClock clock;

  /** It holds no content, so whoever knows the expediente by number may read it. */
  public record Situation(
      @JsonUnwrapped Commitments commitments, boolean bloqueado, DestinoFinal destinoFinal) {}

  /** The expedientes of one page of a list. */
  public record SituationQuery(@NotEmpty @Size(max = 100) List<@NotNull ExpedienteId> id) {}

  /** Leaves out those that the caller may not see. Its statements do not grow with their number. */
  @Purpose(OPERATE)
  @Allow
  public Page<Situation> of(SituationQuery query) {
    List<Commitments> visible = commitments.of(query.id(), access.toShelves());
    Map<ExpedienteId, DisposalFacts> byId =
        disposalFacts.of(visible.stream().map(Commitments::id).toList(), null).stream()
            .collect(Collectors.toMap(DisposalFacts::id, file -> file));
    return Page.whole(visible)
        .map(
            file -> {
              DisposalFacts known = requireNonNull(byId.get(file.id()));
              return new Situation(file, known.held(), DestinoFinal.of(known, clock.today()));
            });
  }
}
