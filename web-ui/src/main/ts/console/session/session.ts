import { createClient } from "@/api/client";
import { type Answer, exchange, type Exchange } from "@/api/http";
import { observable } from "@/api/observable";
import { hasCode, type Problem } from "@/api/problem";
import { queries, viewId } from "@/api/reading";
import { showTimesIn } from "@/text/format";
import { notifications } from "@mantine/notifications";
import type { Login, Me } from "@schema";
import { useSyncExternalStore } from "react";
import { accessToken, anonymous, discard, keep, renew } from "./credentials";
import { forgetDrafts } from "./drafts";
import { answerDemand, confirmation, keepConfirmation, stepUp } from "./stepUp";

const LAST_ENTITY = "legajo.tenant";

/** `me` is kept after an expiry or a suspension, so that the page stays mounted with what was typed in it. */
export interface Session {
  state: "starting" | "out" | "provisional" | "in" | "suspended";
  me?: Me;
  error?: Error;
  /** A right password, kept while its user gives a code or chooses another. */
  login?: Login;
}

const { get: session, set: change, subscribe } = observable<Session>({ state: "starting" });

export function useSession(): Session {
  return useSyncExternalStore(subscribe, session);
}

export function lastEntity(): string {
  return localStorage.getItem(LAST_ENTITY) ?? "";
}

/** Sends a request as the user. If it needs their second factor, it waits until they give it and goes again. */
export async function sendAsUser(request: Exchange): Promise<Answer> {
  const send = (given?: string) =>
    sendWithToken(given ? { ...request, headers: { ...request.headers, "X-Second-Factor": given } } : request);
  const sent = confirmation();
  try {
    return await send(sent);
  } catch (error) {
    const wanted = hasCode(error, "segundo_factor_requerido", "segundo_factor_sin_activar");
    if (wanted && (await stepUp(error as Problem, sent))) {
      return send(confirmation());
    }
    throw error;
  }
}

/** Renews the token once if it has expired. */
async function sendWithToken(request: Exchange, mayRenew = true): Promise<Answer> {
  const token = accessToken();
  const headers = { ...request.headers, Authorization: `Bearer ${token}`, "X-Page-View": viewId() };
  try {
    return await exchange({ ...request, headers }).catch(async (error: unknown) => {
      if (mayRenew && hasCode(error, "no_autenticado") && (await renew(token))) {
        return sendWithToken(request, false);
      }
      throw error;
    });
  } catch (error) {
    if (hasCode(error, "no_autenticado", "tenant_inactivo")) {
      change({ state: hasCode(error, "no_autenticado") ? "out" : "suspended", me: session().me });
    }
    throw error;
  }
}

/** Resumes the tab's session, or starts one if the browser has just come back from the OIDC provider. */
export async function resume(): Promise<void> {
  try {
    if (new URLSearchParams(location.search).has("state")) {
      keep(await (await import("./provider")).arrive());
    }
    if (accessToken()) {
      await enter();
    } else {
      change({ state: "out", me: session().me });
    }
  } catch (error) {
    if (!hasCode(error, "no_autenticado", "tenant_inactivo")) {
      change({ state: "out", me: session().me, error: error as Error });
    }
  }
}

export async function signIn(login: Login): Promise<void> {
  localStorage.setItem(LAST_ENTITY, login.tenant ?? "");
  try {
    const tokens = await anonymous.post("/auth/token", { body: login });
    keep(tokens);
    await enter(login);
    keepConfirmation(tokens.confirmacion ?? undefined);
  } catch (error) {
    if (!hasCode(error, "codigo_requerido")) {
      throw error;
    }
    change({ state: "out", me: session().me, login });
  }
}

/** Ends the tab's session, if it has one, and starts another. */
export async function switchTo(login: Login): Promise<void> {
  await signOut();
  change({ state: "starting" });
  await signIn(login).catch((error: Error) => change({ state: "out", error }));
}

export async function signOut(): Promise<void> {
  history.replaceState(null, "", "/");
  change({ state: "out" });
  answerDemand();
  keepConfirmation(undefined);
  forgetDrafts();
  queries.clear();
  notifications.clean();
  await discard().catch((error: Error) => change({ state: "out", error }));
}

async function enter(login?: Login): Promise<void> {
  const me = await createClient(sendAsUser).get("/auth/me");
  showTimesIn(me.zona);
  const same = me.id === session().me?.id;
  if (same) {
    void queries.invalidateQueries();
  } else {
    answerDemand();
    queries.removeQueries();
  }
  if (me.clave_provisional) {
    change({ state: "provisional", me: same ? session().me : undefined, login });
    return;
  }
  // The platform's account is also an operator, but only of the metrics, which have no page.
  change({ state: "in", me: me.tenant_slug ? me : { ...me, roles: me.roles.filter((role) => role === "SUPERADMIN") } });
}
