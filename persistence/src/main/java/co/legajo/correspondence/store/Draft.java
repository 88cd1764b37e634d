package co.legajo.correspondence.store;

import co.legajo.content.store.StoredFile;
import co.legajo.identity.store.Colleague;
import co.legajo.records.store.Party;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An answer that is being written. Its text is fixed once it has a {@code cadena} of approvers. */
public record Draft(
    String asunto,
    String cuerpo,
    @Nullable Party destinatario,
    boolean traslado,
    boolean desistimiento,
    List<StoredFile> archivos,
    List<Visto> cadena) {

  public Draft through(List<Visto> chain) {
    return new Draft(asunto, cuerpo, destinatario, traslado, desistimiento, archivos, chain);
  }

  public Draft to(@Nullable Party addressee) {
    return new Draft(asunto, cuerpo, addressee, traslado, desistimiento, archivos, cadena);
  }

  public Optional<Visto> pending() {
    return cadena.stream().filter(visto -> visto.vistoAt() == null).findFirst();
  }

  /** The last signer keeps the turn until the seal is made, and may ask for it again. */
  public Optional<Visto> turn() {
    return pending().or(() -> cadena.stream().reduce((earlier, later) -> later));
  }

  public Draft passed(OffsetDateTime now, @Nullable Colleague standIn) {
    Visto turn = turn().orElseThrow();
    List<Visto> chain = new ArrayList<>(cadena);
    chain.set(
        cadena.indexOf(turn),
        new Visto(
            turn.usuarioId(),
            turn.nombre(),
            turn.cargo(),
            turn.firma(),
            now,
            standIn == null ? null : standIn.id(),
            standIn == null ? null : standIn.nombre()));
    return through(chain);
  }
}
