package co.legajo.correspondence.answer;

import co.legajo.content.RowCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** Drafts that were never signed. They go last, since their rows name the bytes of their files. */
@ApplicationScoped
public class DraftCopies extends RowCopies {
  public DraftCopies() {
    super("borradores", Stage.TEXT, "drafts", "radicado_id", "draft_files");
  }
}
