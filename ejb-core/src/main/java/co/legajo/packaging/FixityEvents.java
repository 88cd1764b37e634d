package co.legajo.packaging;

import co.legajo.aip.ClosingDescription.ArchivedAnexo;
import co.legajo.aip.Premis;
import co.legajo.damage.store.EstadoFallo;
import co.legajo.damage.store.FailureStore;
import co.legajo.damage.store.FixityFailure;
import co.legajo.damage.store.Lugar;
import co.legajo.damage.store.StoredCopy;
import co.legajo.fixity.store.StoredCopyStore;
import co.legajo.kernel.Scope;
import co.legajo.kernel.store.Identifier;
import co.legajo.worm.store.CopyId;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;

/** Writes in PREMIS the latest check of a package and its files, and each failure and repair. */
@ApplicationScoped
public class FixityEvents {
  @Inject StoredCopyStore copies;
  @Inject FailureStore failures;
  @Inject Scope scope;

  byte[] of(WormObject aip, String name, List<ArchivedAnexo> documents) {
    Premis premis = new Premis();
    premis.file(aip.id(), name, "application/zip", aip.tamano(), aip.sha256());
    documents.forEach(premis::file);
    List<Identifier> ids = new ArrayList<>(List.of(aip.id()));
    documents.forEach(anexo -> ids.add(anexo.id()));
    for (FixityFailure failure : failures.of(ids)) {
      if (failure.lugar() == Lugar.BLOQUEO || failure.lugar() == Lugar.SEGUNDA_COPIA) {
        continue;
      }
      CopyId copy = failure.objetoId();
      premis.event(
          copy, "fixity check", failure.detectadoAt(), false, "Copia " + failure.dano().code());
      OffsetDateTime ended = failure.resueltoAt();
      if (ended != null && failure.estado() == EstadoFallo.REPARADO) {
        premis.event(copy, "recovery", ended, true, "Reemplazada por una copia íntegra");
      }
    }
    for (StoredCopy copy : copies.all(ids)) {
      Boolean intact = copy.intact();
      if (intact != null) {
        OffsetDateTime time = copy.checkedAt().atZone(scope.zone()).toOffsetDateTime();
        premis.event(copy.id(), "fixity check", time, intact, "Última comprobación");
      }
    }
    return premis.toXml();
  }
}
