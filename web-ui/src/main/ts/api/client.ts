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

/** Some routes give either JSON or PDF, and a download is for a person to read. */
const FILES = "application/pdf, */*;q=0.5";

export type Client = ReturnType<typeof createClient>;

/** A POST keeps its key until its outcome is known, so a double click or a retry creates one thing. */
export interface PendingKeys {
  get: (identity: string) => string | undefined;
  set: (identity: string, key: string) => void;
  delete: (identity: string) => void;
}

/** Calls the API through `send`, which may add credentials. `onChange` hears of each request that may have changed data. */
export function createClient(
  send: (request: Exchange) => Promise<Answer> = exchange,
  keys: PendingKeys = new Map<string, string>(),
  onChange?: (route: string) => void,
) {
  async function answer(method: Method, route: string, request: AnyRequest = {}): Promise<Answer> {
    const { body, accept, onProgress, signal } = request;
    const common = { method, address: fill(route, request), onProgress, signal };
    if (body instanceof Blob) {
      return send({ ...common, body, headers: { "Content-Type": "application/octet-stream" } });
    }
    const json = body === undefined ? undefined : JSON.stringify(body);
    const headers: Exchange["headers"] = json ? { "Content-Type": "application/json" } : {};
    if (accept) {
      headers.Accept = accept;
    }
    if (method !== "post") {
      return send({ ...common, body: json, headers });
    }
    const identity = digest(`${common.address} ${json}`, digest.URL);
    const key = keys.get(identity) ?? uuid();
    keys.set(identity, key);
    try {
      const result = await send({ ...common, body: json, headers: { ...headers, "Idempotency-Key": key } });
      keys.delete(identity);
      return result;
    } catch (error) {
      if (isFinal(error)) {
        keys.delete(identity);
      }
      throw error;
    }
  }

  async function json(method: Method, route: string, given: unknown): Promise<unknown> {
    const request = given as AnyRequest | undefined;
    try {
      const text = await (await answer(method, route, request)).bytes.text();
      return text ? JSON.parse(text) : undefined;
    } finally {
      if (method !== "get" && !request?.query?.simular) {
        onChange?.(route);
      }
    }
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
    async file<R extends Route<"get">>(route: R, ...[request]: Arguments<"get", R>): Promise<File> {
      return fileOf(await answer("get", route, { ...(request as AnyRequest), accept: FILES }));
    },
    /** For a change whose answer is a file. */
    async postForFile<R extends Route<"post">>(route: R, request: Request<"post", R>): Promise<File> {
      try {
        return fileOf(await answer("post", route, { ...(request as AnyRequest), accept: FILES }));
      } finally {
        onChange?.(route);
      }
    },
  };
}

/** The file loses its media type, so that filed HTML can never open as a page of this origin. */
function fileOf({ bytes, header }: Answer): File {
  const name = /filename\*=UTF-8''(.+)/.exec(header("Content-Disposition") ?? "")?.[1] ?? "archivo";
  return new File([bytes], decodeURIComponent(name), { type: "application/octet-stream" });
}

/** 401, 403, 408 and 429 come before the key is checked, so an earlier try whose answer was lost may have worked. */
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
