package co.legajo.records.store;

import co.legajo.content.store.RadicadoId;
import co.legajo.content.store.StoredFile;
import co.legajo.kernel.store.NivelAcceso;
import java.util.List;

/** What radicados and documentos have alike. Their level is the effective one. */
public sealed interface StoredRecord permits Radicado, Documento {
  RadicadoId id();

  /** The code of the office that has it now. */
  String dependencia();

  NivelAcceso nivelAcceso();

  List<StoredFile> files();

  /** Refuses an annulled radicado, or an excluded documento. */
  void requireNotAnnulled();
}
