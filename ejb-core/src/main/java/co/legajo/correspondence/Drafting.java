package co.legajo.correspondence;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.Attachments;
import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.DraftStore;
import co.legajo.correspondence.store.Plantilla;
import co.legajo.correspondence.store.TemplateStore;
import co.legajo.correspondence.store.Visto;
import co.legajo.filing.NewRadicado;
import co.legajo.filing.store.Party;
import co.legajo.filing.store.Radicado;
import co.legajo.filing.store.TipoRadicado;
import co.legajo.identity.store.AccountStore;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Dates;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writing an answer, and passing it along those who approve and sign it. */
@ApplicationScoped
public class Drafting {
  @Inject DraftStore drafts;
  @Inject TemplateStore templates;
  @Inject AccountStore accounts;
  @Inject Attachments attachments;
  @Inject PaperAnswers paperAnswers;
  @Inject Routing routing;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** What is left out comes from the template, or else stays as it was. */
  void write(Matter matter, Paso paso) {
    requireAnswerable(matter);
    Optional<Draft> before = drafts.of(matter.id());
    Optional<Plantilla> template =
        Optional.ofNullable(paso.plantillaId())
            .map(
                id ->
                    templates
                        .find(id)
                        .orElseThrow(
                            () ->
                                Problem.invalid(
                                    "plantilla_id", "no es una plantilla de la entidad")));
    boolean forwards =
        requireNonNullElse(paso.traslado(), before.filter(Draft::traslado).isPresent());
    Party to =
        Optional.ofNullable(paso.destinatario())
            .or(() -> before.filter(draft -> draft.traslado() == forwards).map(Draft::destinatario))
            .orElse(forwards ? null : matter.radicado().remitente());
    String asunto =
        Optional.ofNullable(paso.asunto())
            .or(
                () ->
                    template.map(form -> fill(form.asunto(), matter, NewRadicado.LONGEST_SUBJECT)))
            .or(() -> before.map(Draft::asunto))
            .orElse(
                (forwards
                        ? "Traslado del radicado "
                        : matter.waiting()
                            ? "Desistimiento tácito del radicado "
                            : "Respuesta al radicado ")
                    + matter.radicado().numero());
    String cuerpo =
        Optional.ofNullable(paso.cuerpo())
            .or(
                () ->
                    template.map(
                        form -> fill(form.cuerpo(), matter, NewRadicado.LONGEST_DESCRIPTION)))
            .or(() -> before.map(Draft::cuerpo))
            .orElseThrow(
                () -> Problem.invalid("cuerpo", "es obligatorio si no se indica plantilla_id"));
    List<StoredFile> files = files(before.map(Draft::archivos).orElse(List.of()), paso.archivos());
    drafts.save(
        matter.id(),
        new Draft(
            asunto,
            cuerpo,
            forwards ? Paso.required("destinatario", to) : to,
            forwards,
            matter.waiting(),
            files,
            List.of()));
  }

  void submit(Matter matter, Paso paso) {
    List<AccountId> signers = requireNonNullElse(paso.firmantes(), List.of());
    if (signers.isEmpty()) {
      throw Problem.invalid("firmantes", "es obligatorio");
    }
    List<Visto> chain =
        new ArrayList<>(
            vistos(
                matter, requireNonNullElse(paso.aprobadores(), List.of()), "aprobadores", false));
    chain.addAll(vistos(matter, signers, "firmantes", true));
    drafts.save(matter.id(), draftOf(matter).through(chain));
  }

  void pass(Matter matter) {
    drafts.save(matter.id(), draftOf(matter).passed(clock.now()));
  }

  /** Every approval is lost, since the text may now change. */
  void takeBack(Matter matter) {
    drafts.save(matter.id(), draftOf(matter).through(List.of()));
  }

  void adopt(Matter matter, Paso paso) {
    requireAnswerable(matter);
    paperAnswers.adopt(matter, paso);
  }

  Draft draftOf(Matter matter) {
    return drafts
        .of(matter.id())
        .orElseThrow(
            () ->
                Problem.conflict("sin_borrador", "El radicado no tiene un borrador de respuesta."));
  }

  private List<Visto> vistos(Matter matter, List<AccountId> users, String field, boolean sign) {
    if (Set.copyOf(users).size() < users.size()) {
      throw Problem.invalid(field, "repite un usuario");
    }
    users.forEach(user -> routing.share(matter, user, field));
    return users.stream()
        .map(user -> new Visto(user, accounts.view(user).nombre(), sign, null))
        .toList();
  }

  /** A file that is dropped is temporary again, and is swept. */
  private List<StoredFile> files(List<StoredFile> present, @Nullable List<FileId> wanted) {
    if (wanted == null) {
      return present;
    }
    Map<FileId, StoredFile> known = new HashMap<>();
    present.forEach(file -> known.put(file.id(), file));
    attachments.release(present.stream().filter(file -> !wanted.contains(file.id())).toList());
    attachments
        .take(wanted.stream().filter(id -> !known.containsKey(id)).toList())
        .forEach(file -> known.put(file.id(), file));
    return wanted.stream().distinct().map(known::get).toList();
  }

  private String fill(String template, Matter matter, int longest) {
    Radicado radicado = matter.radicado();
    return Placeholders.fill(
        template,
        name ->
            switch (name) {
              case NUMERO -> radicado.numero();
              case FECHA_RADICADO -> Dates.inWords(radicado.date());
              case ASUNTO -> radicado.asunto();
              case REMITENTE ->
                  Optional.ofNullable(radicado.remitente())
                      .map(Party::nombre)
                      .orElse("ciudadano(a)");
              case DEPENDENCIA -> matter.office().nombre();
              case ENTIDAD -> scope.tenant().nombre();
            },
        longest);
  }

  private static void requireAnswerable(Matter matter) {
    if (matter.radicado().tipo() != TipoRadicado.ENTRADA) {
      throw Problem.conflict(
          "radicado_interno",
          "Una comunicación interna se comenta y se archiva: no lleva respuesta de salida.");
    }
  }
}
