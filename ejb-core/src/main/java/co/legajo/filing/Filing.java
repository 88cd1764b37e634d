package co.legajo.filing;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.content.FormIntake;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.correspondence.TramiteOpening;
import co.legajo.kernel.Allow;
import co.legajo.kernel.BusinessClock;
import co.legajo.kernel.FileForm;
import co.legajo.kernel.Idempotent;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import co.legajo.kernel.store.Problem;
import co.legajo.records.RadicadoAccess;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoStore;
import co.legajo.register.NewRadicado;
import co.legajo.register.RadicadoContents;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Filing a communication at the counter, and adding files to one. */
@Stateless
@UseCase
public class Filing {
  @Inject TramiteOpening tramites;
  @Inject FormIntake forms;
  @Inject RadicadoContents contents;
  @Inject RadicadoLocks locks;
  @Inject RadicadoStore radicados;
  @Inject RadicadoAccess radicadoAccess;
  @Inject BusinessClock clock;

  /** More files for a radicado. */
  public record NewAnexos(
      @NotEmpty @Size(max = NewRadicado.MOST_FILES) List<@NotNull FileId> archivos,
      @Size(max = 200) @Nullable String tipoDocumental) {}

  @Purpose(OPERATE)
  @Allow(RADICADOR)
  @Idempotent
  public Radicado file(NewRadicado request) {
    return tramites.file(request, null);
  }

  @Purpose(OPERATE)
  @Allow(RADICADOR)
  @TransactionAttribute(NOT_SUPPORTED)
  public Radicado fileWithFiles(FileForm<NewRadicado> form) {
    return forms.receive(
        form,
        NewRadicado.MOST_FILES,
        Radicado.class,
        (request, files) -> tramites.file(request, null, files));
  }

  @Purpose(OPERATE)
  @Allow({RADICADOR, FUNCIONARIO, ARCHIVISTA})
  @Idempotent
  public Radicado attach(RadicadoId id, NewAnexos anexos) {
    locks.requireEditable(locks.lockOwn(id));
    if (radicados.isSigned(id)) {
      throw Problem.conflict(
          "respuesta_firmada",
          "Una respuesta firmada no admite más anexos. Para enviar otros, redacte otra respuesta.");
    }
    contents.add(id, anexos.archivos(), anexos.tipoDocumental(), clock.instant());
    return radicadoAccess.unchecked(id);
  }
}
