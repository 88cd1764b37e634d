package co.legajo.documents;

import static co.legajo.audit.store.Facts.facts;
import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.audit.Audit;
import co.legajo.audit.store.AuditAction;
import co.legajo.audit.store.Facts;
import co.legajo.content.store.ExpedienteId;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.Replies;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Identified;
import co.legajo.kernel.store.Problem;
import co.legajo.records.ExpedienteAccess;
import co.legajo.records.store.Documento;
import co.legajo.records.store.DocumentoStore;
import co.legajo.records.store.DocumentoText;
import co.legajo.records.store.Expediente;
import co.legajo.records.store.Secrecy;
import co.legajo.records.store.Visibility;
import co.legajo.retention.store.SubserieStore;
import co.legajo.tenant.Transactions;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Putting documentos into an open expediente. They take no number. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class DocumentoFiling {
  @Inject ExpedienteAccess expedienteAccess;
  @Inject SubserieStore subseries;
  @Inject DocumentoStore documentos;
  @Inject DocumentoFiles files;
  @Inject Supports supports;
  @Inject Transactions transactions;
  @Inject Replies replies;
  @Inject Audit audit;
  @Inject BusinessClock clock;

  /** Those of one day keep this order. */
  public record NewDocumentos(
      @NotNull @Size(min = 1, max = 200) List<@NotNull @Valid NewDocumento> documentos) {}

  /** The documentos that one request put into an expediente. */
  public record FiledDocumentos(ExpedienteId id, List<Documento> documentos)
      implements Identified {}

  private record Checked(
      DocumentoText text, Secrecy secrecy, DocumentoFiles.@Nullable Counted upload) {}

  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public Documento add(ExpedienteId id, NewDocumento request) {
    Map<FileId, DocumentoFiles.Counted> uploads = count(List.of(request));
    return transactions.get(
        () ->
            replies.once(
                List.of(id, request),
                Documento.class,
                () -> file(id, rule -> List.of(check(request, rule, uploads))).get(0)));
  }

  /** All or none. A refusal gives what is wrong with each. */
  @Purpose(OPERATE)
  @Allow({FUNCIONARIO, ARCHIVISTA})
  public FiledDocumentos addAll(ExpedienteId id, NewDocumentos request) {
    Map<FileId, DocumentoFiles.Counted> uploads = count(request.documentos());
    return transactions.get(
        () ->
            replies.once(
                List.of(id, request),
                FiledDocumentos.class,
                () ->
                    new FiledDocumentos(
                        id, file(id, rule -> checkAll(request.documentos(), rule, uploads)))));
  }

  private Map<FileId, DocumentoFiles.Counted> count(List<NewDocumento> requests) {
    return files.count(
        requests.stream().map(NewDocumento::archivo).filter(Objects::nonNull).toList());
  }

  private List<Documento> file(ExpedienteId id, Function<Descriptions, List<Checked>> checking) {
    Expediente expediente = expedienteAccess.take(id);
    expediente.requireOpen();
    List<Checked> all =
        checking.apply(new Descriptions(subseries.get(expediente.subserie()), clock.today()));
    supports.admit(expediente, all.stream().map(one -> one.text().origen()).toList());
    List<RadicadoId> added = all.stream().map(one -> store(id, one)).toList();
    audit.record(AuditAction.DOCUMENTS_FILED, id, facts().number("documentos", added.size()));
    return documentos.visible(added, Visibility.ALL);
  }

  private RadicadoId store(ExpedienteId expediente, Checked one) {
    RadicadoId id =
        documentos.add(expediente, one.text(), one.secrecy(), audit.actor().id(), clock.instant());
    Facts facts =
        facts().code("origen", one.text().origen()).code("nivel_acceso", one.secrecy().nivel());
    DocumentoFiles.Counted upload = one.upload();
    if (upload != null) {
      files.addVersion(id, upload);
      facts.ids("anexos", List.of(upload.file().id()));
    }
    audit.record(AuditAction.DOCUMENT_ADDED, id, facts);
    return id;
  }

  private static List<Checked> checkAll(
      List<NewDocumento> requests, Descriptions rule, Map<FileId, DocumentoFiles.Counted> uploads) {
    List<Checked> all = new ArrayList<>();
    List<Problem.FieldError> errors = new ArrayList<>();
    for (int row = 0; row < requests.size(); row++) {
      try {
        all.add(check(requests.get(row), rule, uploads));
      } catch (Problem wrong) {
        errors.addAll(wrong.within("documentos[" + row + "]").fieldErrors());
      }
    }
    if (all.size() < requests.size()) {
      throw Problem.invalid(errors);
    }
    return all;
  }

  private static Checked check(
      NewDocumento request, Descriptions rule, Map<FileId, DocumentoFiles.Counted> uploads) {
    FileId file = request.archivo();
    return new Checked(
        rule.of(request),
        Secrecy.NONE.with(
            request.nivelAcceso(),
            request.fundamento(),
            request.reservaHasta(),
            request.fechaDocumento(),
            rule.today()),
        file == null ? null : DocumentoFiles.claim(file, uploads));
  }
}
