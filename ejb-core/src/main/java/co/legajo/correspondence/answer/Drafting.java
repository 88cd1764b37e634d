package co.legajo.correspondence.answer;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.FileId;
import co.legajo.content.store.StoredFile;
import co.legajo.correspondence.store.Draft;
import co.legajo.correspondence.store.DraftStore;
import co.legajo.correspondence.store.Plantilla;
import co.legajo.correspondence.store.TemplateId;
import co.legajo.correspondence.store.TemplateStore;
import co.legajo.correspondence.store.Visto;
import co.legajo.correspondence.tramite.Paso;
import co.legajo.correspondence.tramite.Routing;
import co.legajo.correspondence.tramite.Tramite;
import co.legajo.identity.store.AccountStore;
import co.legajo.identity.store.AccountView;
import co.legajo.identity.store.Colleague;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Dates;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.AccountId;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Party;
import co.legajo.records.store.Radicado;
import co.legajo.register.Attachments;
import co.legajo.register.NewRadicado;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  @Inject Routing routing;
  @Inject Scope scope;
  @Inject BusinessClock clock;

  /** What is left out comes from the template, or else stays as it was. */
  public void write(Tramite tramite, Paso paso) {
    tramite.requireAnswerable();
    Optional<Draft> before = drafts.of(tramite.id());
    Optional<Plantilla> template = Optional.ofNullable(paso.plantillaId()).map(this::template);
    boolean forwards =
        requireNonNullElse(paso.traslado(), before.filter(Draft::traslado).isPresent());
    Party to =
        Optional.ofNullable(paso.destinatario())
            .or(() -> before.filter(draft -> draft.traslado() == forwards).map(Draft::destinatario))
            .orElse(forwards ? null : tramite.radicado().remitente());
    String asunto =
        Optional.ofNullable(paso.asunto())
            .or(
                () ->
                    template.map(form -> fill(form.asunto(), tramite, NewRadicado.LONGEST_SUBJECT)))
            .or(() -> before.map(Draft::asunto))
            .orElse(
                (forwards
                        ? "Traslado del radicado "
                        : tramite.waiting()
                            ? "Desistimiento tácito del radicado "
                            : "Respuesta al radicado ")
                    + tramite.radicado().numero());
    String cuerpo =
        Optional.ofNullable(paso.cuerpo())
            .or(
                () ->
                    template.map(
                        form -> fill(form.cuerpo(), tramite, NewRadicado.LONGEST_DESCRIPTION)))
            .or(() -> before.map(Draft::cuerpo))
            .orElseThrow(
                () -> Problem.invalid("cuerpo", "es obligatorio si no se indica plantilla_id"));
    List<StoredFile> files = files(before.map(Draft::archivos).orElse(List.of()), paso.archivos());
    drafts.save(
        tramite.id(),
        new Draft(
            asunto,
            cuerpo,
            forwards ? Paso.required("destinatario", to) : to,
            forwards,
            tramite.waiting(),
            files,
            List.of()));
  }

  public void submit(Tramite tramite, Paso paso) {
    List<AccountId> signers = requireNonNullElse(paso.firmantes(), List.of());
    if (signers.isEmpty()) {
      throw Problem.invalid("firmantes", "es obligatorio");
    }
    List<Visto> chain =
        new ArrayList<>(
            vistos(
                tramite, requireNonNullElse(paso.aprobadores(), List.of()), "aprobadores", false));
    chain.addAll(vistos(tramite, signers, "firmantes", true));
    drafts.save(tramite.id(), draftOf(tramite).through(chain));
  }

  public void pass(Tramite tramite) {
    Draft draft = draftOf(tramite);
    Visto turn = draft.turn().orElseThrow();
    if (turn.firma() && !accounts.view(turn.usuarioId()).signs()) {
      throw Problem.forbidden(
          turn.nombre()
              + " no tiene firma autorizada. Devuelva el borrador, o pida al administrador que la autorice.");
    }
    AccountId actor = scope.caller().id();
    Colleague standIn = actor.equals(turn.usuarioId()) ? null : accounts.colleague(actor);
    drafts.save(tramite.id(), draft.passed(clock.now(), standIn));
  }

  /** Every approval is lost, since the text may now change. */
  public void takeBack(Tramite tramite) {
    drafts.save(tramite.id(), draftOf(tramite).through(List.of()));
  }

  public Draft draftOf(Tramite tramite) {
    return drafts
        .of(tramite.id())
        .orElseThrow(
            () ->
                Problem.conflict("sin_borrador", "El radicado no tiene un borrador de respuesta."));
  }

  /** A draft to the petitioner follows a correction of their data, until it goes to be signed. */
  public void readdress(Radicado before, Radicado after) {
    drafts
        .of(after.id())
        .filter(draft -> !draft.traslado() && draft.cadena().isEmpty())
        .filter(draft -> Objects.equals(draft.destinatario(), before.remitente()))
        .ifPresent(draft -> drafts.save(after.id(), draft.to(after.remitente())));
  }

  /** Its files are temporary uploads again. */
  public void discard(Tramite tramite, Draft draft) {
    drafts.delete(tramite.id());
    attachments.release(draft.archivos());
  }

  private Plantilla template(TemplateId id) {
    return templates
        .find(id)
        .orElseThrow(() -> Problem.invalid("plantilla_id", "no es una plantilla de la entidad"));
  }

  private List<Visto> vistos(Tramite tramite, List<AccountId> users, String field, boolean sign) {
    if (Set.copyOf(users).size() < users.size()) {
      throw Problem.invalid(field, "repite un usuario");
    }
    users.forEach(user -> routing.share(tramite, user, field));
    return users.stream().map(user -> visto(accounts.view(user), field, sign)).toList();
  }

  private static Visto visto(AccountView user, String field, boolean sign) {
    if (sign && !user.signs()) {
      throw Problem.invalid(
          field,
          user.nombre()
              + " no puede firmar: solo firman los jefes y quienes tienen firma autorizada");
    }
    return new Visto(user.id(), user.nombre(), user.cargo(), sign, null, null, null);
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

  private String fill(String template, Tramite tramite, int longest) {
    Radicado radicado = tramite.radicado();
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
              case DEPENDENCIA -> tramite.office().nombre();
              case ENTIDAD -> scope.tenant().nombre();
            },
        longest);
  }
}
