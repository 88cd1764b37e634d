import { type APIRequestContext, expect } from "@playwright/test";
import { randomUUID } from "node:crypto";

export const PASSWORD = "clave-de-prueba";

/** Text that runs if any page takes it for markup. The `test` fixture fails on any dialog. */
export const MARKUP = `<img src=x onerror=alert(1)><script>alert(2)</script>`;

const TRD = `dependencia;serie;subserie;anios_gestion;anios_central;disposicion
100;INFORMES;INFORMES DE GESTIÓN;1;1;E
100;ACTAS;ACTAS DE CONCEJO;1;1;CT
100;PETICIONES;DERECHOS DE PETICIÓN;1;1;S
`;

/** The API as one account, to prepare what a test is not about. */
export class Caller {
  constructor(
    private readonly request: APIRequestContext,
    private readonly token?: string,
  ) {}

  async send(method: string, path: string, data?: unknown) {
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : undefined;
    const reply = await this.request.fetch(`/api/v1${path}`, { method, data, headers });
    const text = await reply.text();
    expect(reply.ok(), `${method} ${path}: ${text}`).toBe(true);
    return text && JSON.parse(text);
  }

  get(path: string) {
    return this.send("GET", path);
  }

  post(path: string, data?: unknown) {
    return this.send("POST", path, data);
  }

  /** Takes a step of a radicado's trámite, and gives the trámite as it then is. */
  async step(radicado: string, evento: string, datos: object) {
    const tramite = `/radicados/${radicado}/tramite`;
    await this.post(`${tramite}/eventos`, { evento, datos, revision: (await this.get(tramite)).revision });
    return this.get(tramite);
  }

  async signIn(login: { tenant?: string; username: string; password?: string }) {
    return new Caller(this.request, (await this.post("/auth/token", login)).access_token);
  }
}

/** A test's own entity, with the offices 100 and 200. An account is made on first use, and named after its role. */
export class Entity {
  readonly slug = `e${randomUUID().slice(0, 8)}`;
  private readonly staff = new Map<string, Caller>();

  constructor(readonly platform: Caller) {}

  async create() {
    const admin = { username: "admin", password: PASSWORD };
    await this.platform.post("/tenants", { slug: this.slug, nombre: "Alcaldía Ficticia", admin });
    const provisional = await this.platform.signIn({ tenant: this.slug, ...admin });
    const caller = await this.admit(provisional, await provisional.get("/auth/me"));
    await caller.post("/dependencias", { codigo: "100", nombre: "Despacho" });
    await caller.post("/dependencias", { codigo: "200", nombre: "Planeación" });
    return this;
  }

  async as(username: string, role = username.toUpperCase()) {
    if (!this.staff.has(username)) {
      const admin = this.staff.get("admin")!;
      const details = { nombre: `Persona ${username}`, roles: [role], dependencia: "100", nivel_acceso: "reservada" };
      await this.admit(admin, await admin.post("/usuarios", { username, ...details, firma: true }));
    }
    return this.staff.get(username)!;
  }

  /** Has a user choose PASSWORD by a link, since the console would not keep one that an administrator typed. */
  async admit(admin: Caller, { id, username }: { id: string; username: string }) {
    const { enlace } = await admin.post(`/credenciales/${id}/enlace`);
    await this.platform.post("/auth/enlace/uso", { token: enlace.split("/").pop(), password: PASSWORD });
    const caller = await this.platform.signIn({ tenant: this.slug, username, password: PASSWORD });
    this.staff.set(username, caller);
    return caller;
  }

  /** Gives the subseries. */
  async importTrd() {
    const archivist = await this.as("archivista");
    await archivist.post("/trd?version=base", Buffer.from(TRD));
    return (await archivist.get("/trd/base/subseries")).items;
  }

  async file(fields = {}) {
    const usual = { tipo: "entrada", asunto: "Solicitud de copias", dependencia: "100" };
    return (await this.as("radicador")).post("/radicados", { ...usual, ...fields });
  }

  setStatus(status: "active" | "suspended") {
    return this.platform.send("PATCH", `/tenants/${this.slug}`, { status, motivo: "Prueba" });
  }

  async now(): Promise<string> {
    return (await this.platform.get(`/demo/reloj?tenant=${this.slug}`)).ahora;
  }

  /** Moves the entity's clock to the morning after a date, unless it is there already. */
  async movePast(date: string) {
    const target = new Date(Date.parse(`${date}T09:00:00-05:00`) + 86_400_000);
    if (target > new Date(await this.now())) {
      await this.platform.post(`/demo/reloj?tenant=${this.slug}`, { ahora: target.toISOString() });
    }
  }
}
