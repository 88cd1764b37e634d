package co.legajo.retention.form;

import co.legajo.retention.store.TrdRow;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column of the official form.
 *
 * @param heading what stands under its {@code group}; empty if the group is this column alone
 * @param width in characters
 */
record FormColumn(
    String group, String heading, int width, Function<TrdRow, @Nullable Object> value) {}
