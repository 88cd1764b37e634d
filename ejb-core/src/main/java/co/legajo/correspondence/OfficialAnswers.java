package co.legajo.correspondence;

import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.store.TrackingStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.NoteStore;
import co.legajo.correspondence.store.AnswerStore;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.filing.store.Anexo;
import co.legajo.filing.store.Party;
import co.legajo.filing.store.Radicado;
import co.legajo.kernel.store.Json;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what of a salida reaches the petitioner, and where: the portal and mail both ask here.
 */
@ApplicationScoped
public class OfficialAnswers {
  @Inject AnswerStore store;
  @Inject TramiteStore tramites;
  @Inject NoteStore notes;
  @Inject TrackingStore tracking;

  /** What was signed, as it was signed; or else the files that were chosen to go. */
  OfficialAnswer of(Radicado petition, Radicado salida) {
    List<FileId> signed = store.signedFiles(salida.id());
    if (signed.isEmpty()) {
      return new OfficialAnswer(
          "Comunicación sobre el radicado " + petition.numero(),
          null,
          among(salida, store.chosenFiles(petition.id(), salida.id())));
    }
    return new OfficialAnswer(
        notes.formerValues(salida.id(), "asunto").stream().findFirst().orElse(salida.asunto()),
        salida.descripcion(),
        among(salida, signed));
  }

  /** By default, those that it had when it was taken as the answer or, if none, those it has. */
  OfficialAnswer choose(Radicado petition, Radicado salida, @Nullable List<FileId> wanted) {
    OfficialAnswer present = of(petition, salida);
    if (wanted == null && !present.anexos().isEmpty()) {
      return present;
    }
    if (present.signed()) {
      throw Problem.invalid(
          "archivos", "una respuesta firmada va con los archivos que se firmaron");
    }
    List<FileId> own = salida.anexos().stream().map(Anexo::id).toList();
    List<FileId> files = requireNonNullElse(wanted, own);
    if (!Set.copyOf(own).containsAll(files)) {
      throw Problem.invalid("archivos", "deben ser anexos del radicado de salida");
    }
    store.chooseFiles(petition.id(), salida.id(), files);
    return of(petition, salida);
  }

  /**
   * A letter on paper that by its record is somebody else's, or one that was signed for another
   * petition and is not plainly to this petitioner.
   */
  boolean misaddressed(Radicado petition, Radicado salida, boolean forwards) {
    PartyMatch match = PartyMatch.of(petition.remitente(), salida.destinatario());
    return store.signedFiles(salida.id()).isEmpty()
        ? !forwards && match == PartyMatch.DIFFERENT
        : match != PartyMatch.SAME && !tramites.signedFor(petition.id(), salida.id());
  }

  boolean fitsPortal(Radicado petition, boolean forwards) {
    return !forwards && tracking.has(petition.id());
  }

  /**
   * The addressee's, unless it is one that was since corrected in the petition. A letter to the
   * petitioner that has none takes the petition's.
   */
  Optional<String> address(Radicado petition, Radicado salida, boolean forwards) {
    Party to = salida.destinatario();
    boolean outdated =
        PartyMatch.address(to).isEmpty()
            ? PartyMatch.of(petition.remitente(), to) != PartyMatch.DIFFERENT
            : hasFormerAddress(petition, to);
    return Optional.ofNullable(outdated && !forwards ? petition.remitente() : to)
        .map(Party::email)
        .filter(email -> !email.isBlank());
  }

  /** Whether a party's address is one that was since corrected in the petition. */
  boolean hasFormerAddress(Radicado petition, @Nullable Party party) {
    return notes.formerValues(petition.id(), "remitente").stream()
        .anyMatch(former -> PartyMatch.sameAddress(Json.read(former, Party.class), party));
  }

  private static List<Anexo> among(Radicado salida, List<FileId> files) {
    return salida.anexos().stream().filter(anexo -> files.contains(anexo.id())).toList();
  }
}
