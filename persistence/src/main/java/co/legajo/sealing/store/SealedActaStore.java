package co.legajo.sealing.store;

import co.legajo.kernel.store.Identifier;
import co.legajo.signing.store.SealedVersion;
import co.legajo.signing.store.SealedVersionStore;
import co.legajo.worm.store.WormKind;
import jakarta.enterprise.context.ApplicationScoped;

/** The PDFs of actas and their renewals, kept forever and unchanged. */
@ApplicationScoped
public class SealedActaStore extends SealedVersionStore {
  public SealedActaStore() {
    super("acta_pdfs", "owner_id", "pdf", WormKind.ACTA_PDF);
  }

  /** False if its owner already has that renewal. */
  public boolean add(Identifier owner, SealedVersion acta) {
    return sql.of(
                "INSERT INTO acta_pdfs (id, owner_id, renewal, provable_until, pdf) VALUES (:id, :owner, :renewal, :provableUntil, :pdf) ON CONFLICT DO NOTHING")
            .bindFields(acta)
            .bind("owner", owner)
            .bind("pdf", acta.bytes().value())
            .update()
        == 1;
  }
}
