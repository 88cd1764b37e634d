package co.legajo.disposal;

import co.legajo.aip.store.AipStore;
import co.legajo.content.CopyHolder;
import co.legajo.content.DestructionTargets;
import co.legajo.content.FileCopies;
import co.legajo.disposal.store.Copies;
import co.legajo.disposal.store.Motivo;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.kernel.store.Problem;
import co.legajo.outbox.store.EventType;
import co.legajo.outbox.store.Outbox;
import co.legajo.sealing.AnswerRenewalCopies;
import co.legajo.worm.WormCopies;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every holder of copies, taken together and in the order of destruction. */
@ApplicationScoped
public class AllCopies {
  @Inject @Any Instance<CopyHolder> holders;
  @Inject StoredCopyStore stored;
  @Inject AipStore aips;
  @Inject Outbox outbox;

  Copies list(DestructionTargets targets) {
    return ask(holder -> holder.list(targets));
  }

  /** The copies that are made from records, and hold nothing that those do not. */
  Copies listMadeFrom(DestructionTargets targets) {

    return ask(holder -> holder.stage().madeFromRecords() ? holder.list(targets) : List.of());
  }

  Copies remaining(Copies copies) {
    return ask(holder -> holder.remaining(copies.of(holder.kind())));
  }

  Set<Motivo> obstacles(Copies copies) {
    return inOrder()
        .flatMap(holder -> holder.obstacles(copies.of(holder.kind())).stream())
        .map(
            obstacle ->
                obstacle == CopyHolder.Obstacle.RETAINED
                    ? Motivo.RETENCION_WORM
                    : Motivo.COPIA_NO_DESTRUIBLE)
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Motivo.class)));
  }

  /** Goes on to the next holder only when the last has confirmed that its copies are gone. */
  void destroy(Copies copies) {
    for (CopyHolder holder : inOrder().toList()) {
      List<String> keys = copies.of(holder.kind());
      holder.destroy(keys);
      if (!holder.remaining(keys).isEmpty()) {
        throw Problem.conflict(
            "copia_no_confirmada", "Aún existen copias de tipo " + holder.kind() + ".");
      }
    }
  }

  /**
   * Marks the copies that an interrupted destruction deleted, so that fixity does not restore them.
   */
  void markDisposed(Copies gone) {
    for (String kind :
        List.of(
            WormCopies.KIND,
            FileCopies.KIND,
            FileCopies.PUBLIC_VERSIONS,
            AnswerRenewalCopies.KIND)) {
      stored.disposed(gone.of(kind));
      aips.filesIn(gone.of(kind)).forEach(file -> outbox.emit(EventType.SECOND_COPY_DUE, file));
    }
  }

  private Copies ask(Function<CopyHolder, List<String>> question) {
    return new Copies(inOrder().collect(Collectors.toMap(CopyHolder::kind, question)));
  }

  private Stream<CopyHolder> inOrder() {
    return holders.stream()
        .sorted(Comparator.comparing(CopyHolder::stage).thenComparing(CopyHolder::kind));
  }
}
