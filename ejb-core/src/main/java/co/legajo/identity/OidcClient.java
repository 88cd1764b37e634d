package co.legajo.identity;

import org.jspecify.annotations.Nullable;

/** Whether there is an OIDC provider, and what a browser needs to sign in at it with PKCE. */
public record OidcClient(
    boolean habilitado,
    @Nullable String issuer,
    @Nullable String clientId,
    @Nullable String scope) {}
