package co.legajo.kernel.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Part of a list; the last part has no cursor. */
public record Page<T>(
    List<T> items, @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String nextCursor) {

  public static <T> Page<T> whole(List<T> items) {
    return new Page<>(items, null);
  }

  /** Every item of a list. Each page is read only when its items are reached. */
  public static <T> Iterable<T> through(int size, Function<PageRequest, Page<T>> reader) {
    return () ->
        Stream.iterate(
                Optional.of(reader.apply(new PageRequest(size, null))),
                Optional::isPresent,
                page ->
                    page.map(Page::nextCursor).map(at -> reader.apply(new PageRequest(size, at))))
            .flatMap(page -> page.orElseThrow().items().stream())
            .iterator();
  }

  public <R> Page<R> map(Function<T, R> mapper) {
    return new Page<>(items.stream().map(mapper).toList(), nextCursor);
  }
}
