package co.legajo.organization.form;

import co.legajo.identity.store.Dependencia;
import co.legajo.kernel.store.AccountId;
import org.jspecify.annotations.Nullable;

/** An office as its row leaves it. It is new if there is no {@code before}. */
public record PlannedOffice(
    FormRow row,
    @Nullable Dependencia before,
    String codigo,
    String nombre,
    @Nullable String padre,
    @Nullable AccountId jefe,
    PreviewRow preview) {}
