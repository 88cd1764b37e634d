package co.legajo.records;

import co.legajo.content.store.RadicadoId;
import co.legajo.kernel.store.Page;
import co.legajo.kernel.store.Problem;
import co.legajo.records.store.Radicado;
import co.legajo.records.store.RadicadoRef;
import co.legajo.records.store.RadicadoStore;
import co.legajo.records.store.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Reads a radicado for the caller if the access rule allows, and audits a restricted one. */
@ApplicationScoped
public class RadicadoAccess {
  @Inject RadicadoStore radicados;
  @Inject AccessRule access;

  /** For work with the document itself: its files or its history. */
  public Radicado read(RadicadoId id) {
    return read(id, access.toRecords());
  }

  /** For its line in the register, which an administrator may see in every office. */
  public Radicado readInRegister(RadicadoId id) {
    return read(id, access.toRegister());
  }

  /** For the reply to whoever has just changed it, who may no longer be allowed to see it. */
  public Radicado unchecked(RadicadoId id) {
    return radicados.get(id, Visibility.ALL);
  }

  /** Audits the restricted ones in a page that the access rule has already filtered. */
  public Page<Radicado> audited(Page<Radicado> page) {
    access.noteReads(page.items(), Radicado::id, Radicado::nivelAcceso);
    return page;
  }

  /** Locks it before it reads it. */
  public Radicado lock(RadicadoId id) {
    radicados.lock(List.of(id));
    return read(id);
  }

  /** Accepts a destroyed radicado too. */
  public void requireReadable(RadicadoId id) {
    RadicadoRef radicado =
        radicados.refs(List.of(id), access.toRecords()).stream()
            .findFirst()
            .orElseThrow(Problem::notFound);
    access.noteRead(id, radicado.nivelAcceso());
  }

  private Radicado read(RadicadoId id, Visibility visibility) {
    Radicado radicado = radicados.get(id, visibility);
    access.noteRead(id, radicado.nivelAcceso());
    return radicado;
  }
}
