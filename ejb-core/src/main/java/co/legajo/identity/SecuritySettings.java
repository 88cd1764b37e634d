package co.legajo.identity;

import jakarta.validation.constraints.NotNull;

/** The acts for which an entity requires a second factor. */
public record SecuritySettings(
    @NotNull Boolean segundoFactorParaFirmar, @NotNull Boolean segundoFactorParaEliminar) {}
