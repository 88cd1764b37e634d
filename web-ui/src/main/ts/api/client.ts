import { v4 as uuid, v5 as digest } from "uuid";
import { type Answer, exchange, type Exchange } from "./http";
import { Problem } from "./problem";
import type { Arguments, Method, Reply, Request, Route } from "./routes";

type Scalar = string | number | boolean | null | undefined;

interface AnyRequest extends Pick<Exchange, "onProgress" | "signal"> {
  path?: Record<string, Scalar>;
  query?: Record<string, Scalar | Scalar[]>;
  body?: unknown;
  accept?: string;
}

/** What a route offers both as JSON and as PDF is saved for a person to read. */
const FILES = "application/pdf, */*;q=0.5";

export type Client = ReturnType<typeof createClient>;

/** A POST keeps its key until its outcome is known, so a double click or a retry creates one thing. */
export interface PendingKeys {
  get: (identity: string) => string | undefined;
  set: (identity: string, key: string) => void;
  delete: (identity: string) => void;
}

/** Calls the API through `carry`, which may add credentials. */
export function createClient(
  carry: (request: Exchange) => Promise<Answer> = exchange,
  keys: PendingKeys = new Map<string, string>(),
) {
  async function answer(method: Method, route: string, request: AnyRequest = {}): Promise<Answer> {
    const { body, accept, onProgress, signal } = request;
    const common = { method, address: fill(route, request), onProgress, signal };
    if (body instanceof Blob) {
      return carry({ ...common, body, headers: { "Content-Type": "application/octet-stream" } });
    }
    const json = body === undefined ? undefined : JSON.stringify(body);
    const headers: Exchange["headers"] = json ? { "Content-Type": "application/json" } : {};
    if (accept) {
      headers.Accept = accept;
    }
    if (method !== "post") {
      return carry({ ...common, body: json, headers });
    }
    const identity = digest(`${common.address} ${json}`, digest.URL);
    const key = keys.get(identity) ?? uuid();
    keys.set(identity, key);
    try {
      const result = await carry({ ...common, body: json, headers: { ...headers, "Idempotency-Key": key } });
      keys.delete(identity);
      return result;
    } catch (error) {
      if (isFinal(error)) {
        keys.delete(identity);
      }
      throw error;
    }
  }

  async function json(method: Method, route: string, request: unknown): Promise<unknown> {
    const text = await (await answer(method, route, request as AnyRequest)).bytes.text();
    return text ? JSON.parse(text) : undefined;
  }

  function verb<M extends Method>(method: M) {
    return <R extends Route<M>>(route: R, ...[request]: Arguments<M, R>) =>
      json(method, route, request) as Promise<Reply<M, R>>;
  }

  return {
    get: verb("get"),
    post: verb("post"),
    put: verb("put"),
    patch: verb("patch"),
    delete: verb("delete"),
    upload: <R extends Route<"post">>(
      route: R,
      request: Request<"post", R> & Pick<Exchange, "onProgress" | "signal">,
    ) => json("post", route, request) as Promise<Reply<"post", R>>,
    /** The file has no media type, so that a filed page can never open as one of ours. */
    async file<R extends Route<"get">>(route: R, ...[request]: Arguments<"get", R>): Promise<File> {
      const { bytes, header } = await answer("get", route, { ...(request as AnyRequest), accept: FILES });
      const name = /filename\*=UTF-8''(.+)/.exec(header("Content-Disposition") ?? "")?.[1] ?? "archivo";
      return new File([bytes], decodeURIComponent(name), { type: "application/octet-stream" });
    },
  };
}

/** A refusal at the door (401, 403, 408, 429) says nothing of an earlier try whose answer was lost. */
function isFinal(error: unknown): boolean {
  const status = error instanceof Problem ? error.status : 0;
  return status >= 400 && status < 500 && ![401, 403, 408, 429].includes(status);
}

/** For a link to a route that needs no token. */
export function addressOf<R extends Route<"get">>(route: R, ...[request]: Arguments<"get", R>): string {
  return fill(route, request as AnyRequest);
}

function fill(route: string, { path = {}, query = {} }: AnyRequest = {}): string {
  const pairs = Object.entries(query)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, String(value ?? "")]))
    .filter(([, value]) => value !== "");
  const filled = route.replace(/\{(\w+)}/g, (_, name: string) => encodeURIComponent(path[name] ?? ""));
  return `/api/v1${filled}${pairs.length > 0 ? "?" : ""}${new URLSearchParams(pairs)}`;
}
