import { createClient } from "@/api/client";
import { ErrorResponse, UserManager } from "oidc-client-ts";

interface Grant {
  access_token: string;
}

/** Sends the browser to the OIDC provider, for a code with PKCE. */
export async function visit(): Promise<void> {
  await (await provider()).signinRedirect({ state: location.hash });
}

/** Exchanges the code, and goes back to the page that was asked for. */
export async function arrive(): Promise<Grant> {
  const address = location.href;
  history.replaceState(null, "", "/");
  const user = await (await provider()).signinRedirectCallback(address);
  history.replaceState(null, "", `/${user.state as string}`);
  return { access_token: user.access_token };
}

/** Gives undefined if the provider's session is over, and rejects if the provider could not be reached. */
export async function renew(): Promise<Grant | undefined> {
  const manager = await provider();
  try {
    // With no refresh token the library would try a frame, which the policy forbids.
    const user = (await manager.getUser())?.refresh_token ? await manager.signinSilent() : null;
    return user ? { access_token: user.access_token } : undefined;
  } catch (error) {
    if (error instanceof ErrorResponse) {
      return undefined;
    }
    throw error;
  }
}

export async function leave(): Promise<void> {
  const manager = await provider();
  // The library keeps the tokens if it cannot learn where the provider's session is ended.
  const user = await manager.getUser();
  await manager.removeUser();
  if (await manager.metadataService.getEndSessionEndpoint()) {
    await manager.signoutRedirect({ id_token_hint: user?.id_token });
  }
}

async function provider(): Promise<UserManager> {
  const { issuer, client_id, scope } = await createClient().get("/auth/oidc");
  const home = `${location.origin}/`;
  return new UserManager({
    authority: issuer ?? "",
    client_id: client_id ?? "",
    scope: scope ?? undefined,
    redirect_uri: home,
    post_logout_redirect_uri: home,
    automaticSilentRenew: false,
  });
}
