package co.legajo.correspondence.answer;

import static java.util.Objects.requireNonNullElse;

import co.legajo.citizen.store.TrackingStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.NoteStore;
import co.legajo.correspondence.store.TramiteStore;
import co.legajo.correspondence.tramite.PartyMatch;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Anexo;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what of a salida reaches the petitioner, and at which address, for the portal and mail.
 */
@ApplicationScoped
public class OfficialAnswers {
  @Inject TramiteStore tramites;
  @Inject NoteStore notes;
  @Inject TrackingStore tracking;

  /**
   * What an outsider may be given of a salida. A letter that was signed on paper has no {@code
   * texto}, because the salida's subject and description are then a clerk's notes.
   */
  public record Content(String asunto, @Nullable String texto, List<Anexo> anexos) {
    public boolean signed() {
      return texto != null;
    }
  }

  /** The text and files as Legajo signed them or, for a letter on paper, the files chosen to go. */
  public Content of(Radicado petition, Radicado salida) {
    List<FileId> signed = tramites.signedFiles(salida.id());
    if (signed.isEmpty()) {
      return new Content(
          "Comunicación sobre el radicado " + petition.numero(),
          null,
          among(salida, tramites.chosenFiles(petition.id(), salida.id())));
    }
    return new Content(
        notes.formerValues(salida.id(), "asunto").stream().findFirst().orElse(salida.asunto()),
        salida.descripcion(),
        among(salida, signed));
  }

  /** Chooses the files that go. By default, those chosen before or else all the salida's. */
  Content choose(Radicado petition, Radicado salida, @Nullable List<FileId> wanted) {
    Content present = of(petition, salida);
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
    tramites.chooseFiles(petition.id(), salida.id(), files);
    return of(petition, salida);
  }

  /**
   * True of a letter on paper whose addressee is another person, and of one that Legajo signed for
   * another petition unless its addressee is clearly this petitioner.
   */
  public boolean misaddressed(Radicado petition, Radicado salida, boolean forwards) {
    PartyMatch match = PartyMatch.of(petition.remitente(), salida.destinatario());
    return tramites.signedFiles(salida.id()).isEmpty()
        ? !forwards && match == PartyMatch.DIFFERENT
        : match != PartyMatch.SAME && !tramites.signedFor(petition.id(), salida.id());
  }

  boolean fitsPortal(Radicado petition, boolean forwards) {
    return !forwards && tracking.has(petition.id());
  }

  /**
   * The addressee's mail address. The petition's is used instead if the addressee's was since
   * corrected there, or if a letter to the petitioner has none.
   */
  Optional<String> address(Radicado petition, Radicado salida, boolean forwards) {
    Party to = salida.destinatario();
    boolean outdated =
        PartyMatch.address(to).isEmpty()
            ? PartyMatch.of(petition.remitente(), to) != PartyMatch.DIFFERENT
            : PartyMatch.hasFormerAddress(notes.formerValues(petition.id(), "remitente"), to);
    return Optional.ofNullable(outdated && !forwards ? petition.remitente() : to)
        .map(Party::email)
        .filter(email -> !email.isBlank());
  }

  private static List<Anexo> among(Radicado salida, List<FileId> files) {
    return salida.anexos().stream().filter(anexo -> files.contains(anexo.id())).toList();
  }
}
