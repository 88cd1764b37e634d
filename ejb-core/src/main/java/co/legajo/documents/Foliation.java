package co.legajo.documents;

import static java.util.Objects.requireNonNullElse;

import co.legajo.content.store.StoredFile;
import co.legajo.records.store.FiledDocument;
import co.legajo.register.Attachments;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Numbers the pages of what an expediente holds, alike in its index, its hoja de control and its
 * PDF.
 */
@ApplicationScoped
public class Foliation {
  @Inject Attachments attachments;

  /** A radicado with no files has no folios, so its {@code last} is before its {@code first}. */
  public record Foliated(int order, FiledDocument filed, int first, int last) {
    public int folios() {
      return last - first + 1;
    }
  }

  /**
   * Counts each file at most once. Use one outside any transaction first, so that nothing is locked
   * meanwhile.
   */
  public final class Counter {
    private final Map<StoredFile, Optional<Integer>> counted = new HashMap<>();

    /** What has no pages to count takes the folios that were declared, or else one. */
    public List<Foliated> number(List<FiledDocument> documents) {
      List<Foliated> lines = new ArrayList<>();
      int last = 0;
      for (FiledDocument filed : documents) {
        int first = last + 1;
        if (filed.file() != null || filed.numero() == null) {
          last = Math.addExact(last, pagesOf(filed).orElse(requireNonNullElse(filed.folios(), 1)));
        }
        lines.add(new Foliated(lines.size() + 1, filed, first, last));
      }
      return lines;
    }

    private Optional<Integer> pagesOf(FiledDocument filed) {
      StoredFile file = filed.file();
      return file == null || filed.paginas() != null
          ? Optional.ofNullable(filed.paginas())
          : counted.computeIfAbsent(file, attachments::pages);
    }
  }

  public Counter counter() {
    return new Counter();
  }
}
