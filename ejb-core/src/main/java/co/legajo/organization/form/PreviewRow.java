package co.legajo.organization.form;

import co.legajo.kernel.store.Coded;
import co.legajo.table.Allowance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What importing a row would do.
 *
 * @param clave the office's code, or the username
 * @param cambios for a new office or user, all that it will have
 */
public record PreviewRow(
    @Nullable String hoja,
    int fila,
    String clave,
    String nombre,
    RowEffect efecto,
    List<PreviewChange> cambios) {

  /** Whether a row creates something, changes it or leaves it as it is. */
  public enum RowEffect implements Coded {
    CREA,
    CAMBIA,
    SIN_CAMBIOS
  }

  /** In the words of the console. A value that there is not is null. */
  public record PreviewChange(String columna, @Nullable String antes, @Nullable String despues) {}

  /** Gathers the differences between what there is and what a row asks for. */
  static final class Differences {
    private final List<PreviewChange> changes = new ArrayList<>();
    private final Allowance allowance;
    private final boolean isNew;

    Differences(Allowance allowance, boolean isNew) {
      this.allowance = allowance;
      this.isNew = isNew;
    }

    Differences of(Column column, String before, String after) {
      return of(column, before, after, text -> text);
    }

    <T> Differences of(Column column, T before, T after, Function<T, String> words) {
      if (!before.equals(after)) {
        changes.add(
            new PreviewChange(
                column.heading(),
                isNew ? null : kept(words.apply(before)),
                kept(words.apply(after))));
      }
      return this;
    }

    PreviewRow in(FormRow row, String key, String name) {
      RowEffect changed = changes.isEmpty() ? RowEffect.SIN_CAMBIOS : RowEffect.CAMBIA;
      return new PreviewRow(
          row.place().hoja(),
          row.place().fila(),
          key,
          name,
          isNew ? RowEffect.CREA : changed,
          List.copyOf(changes));
    }

    private @Nullable String kept(String text) {
      return text.isEmpty() ? null : allowance.keep(text);
    }
  }
}
