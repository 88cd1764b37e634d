package co.legajo.correspondence;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.correspondence.answer.Placeholders;
import co.legajo.correspondence.store.Plantilla;
import co.legajo.correspondence.store.TemplateId;
import co.legajo.correspondence.store.TemplateStore;
import co.legajo.correspondence.tramite.CorrespondenceSettings;
import co.legajo.kernel.Allow;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.PageRequest;
import co.legajo.kernel.store.Problem;
import co.legajo.kernel.store.SettingStore;
import co.legajo.kernel.store.Uuids;
import co.legajo.register.LegalTerms;
import co.legajo.register.NewRadicado;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** An entity's settings and templates for its correspondence. */
@Stateless
@UseCase
public class CorrespondenceSetup {
  @Inject SettingStore settings;
  @Inject TemplateStore templates;
  @Inject LegalTerms law;
  @Inject Audit audit;

  /** Its subject and body may name the petition's fields, as in <code>{{numero}}</code>. */
  public record NewTemplate(
      @NotBlank @Size(max = 200) String nombre,
      @NotBlank @Size(max = NewRadicado.LONGEST_SUBJECT) String asunto,
      @NotBlank @Size(max = NewRadicado.LONGEST_DESCRIPTION) String cuerpo) {}

  @Purpose(OPERATE)
  @Allow
  public CorrespondenceSettings read() {
    return CorrespondenceSettings.read(settings);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public CorrespondenceSettings replace(CorrespondenceSettings wanted) {
    String norma = LegalTerms.ruleFor(wanted);
    CorrespondenceSettings kept =
        new CorrespondenceSettings(
            wanted.diasRequerimiento(), wanted.diasTraslado(), wanted.diasAlerta(), norma);
    law.replace(CorrespondenceSettings.GROUP, kept, this::read);
    return kept;
  }

  @Purpose(OPERATE)
  @Allow
  public Page<Plantilla> templates(PageRequest page) {
    return templates.page(page);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  @Idempotent
  public Plantilla addTemplate(NewTemplate template) {
    return save(new TemplateId(Uuids.next()), template);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public Plantilla replaceTemplate(TemplateId id, NewTemplate template) {
    return save(templates.find(id).orElseThrow(Problem::notFound).id(), template);
  }

  @Purpose(OPERATE)
  @Allow(ADMIN)
  public void removeTemplate(TemplateId id) {
    if (!templates.delete(id)) {
      throw Problem.notFound();
    }
    audit.record(AuditAction.TEMPLATE_REMOVED, id);
  }

  private Plantilla save(TemplateId id, NewTemplate wanted) {
    Placeholders.check("asunto", wanted.asunto());
    Placeholders.check("cuerpo", wanted.cuerpo());
    Plantilla template = new Plantilla(id, wanted.nombre(), wanted.asunto(), wanted.cuerpo());
    audit.recordSaving(AuditAction.TEMPLATE_SAVED, id, templates.find(id).orElse(null), template);
    templates.save(template);
    return template;
  }
}
