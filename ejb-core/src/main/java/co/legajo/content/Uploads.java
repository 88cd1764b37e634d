package co.legajo.content;

import static co.legajo.kernel.Intent.OPERATE;
import static co.legajo.kernel.store.Role.ADMIN;
import static co.legajo.kernel.store.Role.ARCHIVISTA;
import static co.legajo.kernel.store.Role.COMITE;
import static co.legajo.kernel.store.Role.FUNCIONARIO;
import static co.legajo.kernel.store.Role.RADICADOR;
import static jakarta.ejb.TransactionAttributeType.NOT_SUPPORTED;

import co.legajo.content.store.StoredFile;
import co.legajo.kernel.Allow;
import co.legajo.kernel.LimitedInput;
import co.legajo.kernel.Purpose;
import co.legajo.kernel.UseCase;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.inject.Inject;

/** Receives the staff's files. */
@Stateless
@UseCase
@TransactionAttribute(NOT_SUPPORTED)
public class Uploads {
  @Inject UploadIntake intake;
  @Inject StaffAllowance allowance;

  @Purpose(OPERATE)
  @Allow({RADICADOR, FUNCIONARIO, ARCHIVISTA, COMITE, ADMIN})
  public StoredFile receive(UploadIntake.FileName name, LimitedInput.Body body) {
    return intake.receive(name, body, allowance.bytesOfAFile(), allowance);
  }
}
