package co.legajo.correspondence.answer;

import co.legajo.content.CopyHolder;
import co.legajo.content.DestructionTargets;
import co.legajo.content.FileCopies;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RowCopyStore;
import co.legajo.kernel.store.ReplyStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;

/** The stored files of drafts that were never signed, and the kept replies to their uploads. */
@ApplicationScoped
public class DraftFileCopies implements CopyHolder {
  @Inject RowCopyStore rows;
  @Inject FileCopies files;
  @Inject ReplyStore replies;

  @Override
  public Description description() {
    return new Description("anexos_de_borradores", Stage.BYTES);
  }

  @Override
  public List<String> list(DestructionTargets targets) {
    return rows.keys("draft_files", "id", "radicado_id", targets.radicados());
  }

  @Override
  public void destroy(List<String> keys) {
    replies.erase(
        replies.keysAbout(keys.stream().map(key -> new FileId(UUID.fromString(key))).toList()));
    files.destroy(keys);
  }

  @Override
  public List<String> remaining(List<String> keys) {
    return files.remaining(keys);
  }
}
