import { queries } from "@/api/reading";
import type { Route } from "@/api/routes";
import type { Query } from "@tanstack/react-query";

/** A route, or with a final `*` every route that starts so. */
type Reads = (Route<"get"> | `${string}*`)[];
type Changes = Route<"post"> | Route<"put"> | Route<"patch"> | Route<"delete"> | `${string}*`;

const LISTS: Reads = [
  "/radicados",
  "/busqueda",
  "/informes*",
  "/workflows/inbox",
  "/workflows/pendientes",
  "/notificaciones",
];
const ARCHIVE: Reads = [
  "/expedientes*",
  "/eliminacion*",
  "/transferencias*",
  "/prestamos",
  "/fuid*",
  "/preservacion*",
  "/cajas*",
  "/solicitudes-de-prestamo",
  "/situaciones",
  "/pendientes*",
];
const RECORDS: Reads = [
  ...LISTS,
  ...ARCHIVE,
  "/radicados*",
  "/documentos*",
  "/envios*",
  "/requests*",
  "/reservas-vencidas",
];
const STAFF: Reads = ["/credenciales", "/dependencias", "/usuarios*", "/workflows/usuarios", "/auth/me"];
const RADICADO: Reads = [...LISTS, "/radicados/{id}", "/expedientes/{id}/documentos"];

/** What a change can alter, besides its own route. The first line that fits it decides; with none, it is everything. */
export const TOUCHES: Partial<Record<Changes, Reads>> = {
  // `useTramite` then reads the history and the dispatch again. Returning a radicado may create the counter's office.
  "/radicados/{id}/tramite/eventos": [
    ...RADICADO,
    "/radicados/{id}/tramite",
    "/radicados/{id}/acceso",
    "/dependencias",
  ],
  "/radicados/{id}/anexos": [...RADICADO, "/radicados/{id}/historial", "/radicados/{id}/tramite/despacho"],
  "/radicados/{id}/versiones-publicas*": [
    "/radicados/{id}/versiones-publicas",
    "/radicados/{id}/historial",
    "/pendientes*",
  ],
  "/radicados*": RECORDS,
  "/documentos*": RECORDS,
  "/expedientes/{id}/holds*": ["/expedientes/{id}", "/expedientes/{id}/historial", "/eliminacion*", "/situaciones"],
  "/expedientes/{id}/prestamos*": [
    "/expedientes/{id}/prestamos",
    "/expedientes/{id}/historial",
    "/prestamos",
    "/solicitudes-de-prestamo",
    "/situaciones",
    "/pendientes*",
  ],
  "/expedientes/{id}/publicacion": ["/expedientes/{id}/historial"],
  "/expedientes*": RECORDS,
  "/eliminacion*": RECORDS,
  "/cajas*": ARCHIVE,
  "/ubicaciones*": [...ARCHIVE, "/ubicaciones"],
  "/solicitudes-de-prestamo*": ARCHIVE,
  "/envios": RECORDS,
  "/fuid*": RECORDS,
  "/requests*": RECORDS,
  "/transferencias*": RECORDS,
  "/workflows*": RECORDS,
  "/calendario*": [...RECORDS, "/calendario*"],
  "/configuracion/ventanilla/politica": ["/public/{slug}/ventanilla/politica"],
  "/configuracion*": [...RECORDS, "/configuracion/normas"],
  "/dependencias*": [...RECORDS, ...STAFF, "/buzones", "/configuracion/ventanilla"],
  "/ausencias*": [...RECORDS, "/ausencias"],
  "/executions*": [...RECORDS, "/executions*"],
  "/subseries/{id}": [...ARCHIVE, "/trd*", "/subseries"],
  "/subseries/{id}/contenido": [...ARCHIVE, "/trd*", "/subseries*"],
  "/subseries/{id}/lectores": [...RECORDS, "/trd*"],
  "/usuarios/{id}/simulacion": [],
  "/usuarios*": [...RECORDS, ...STAFF, "/ausencias"],
  "/buzones*": ["/buzones"],
  "/eventos*": ["/eventos/fallidos"],
  "/flows*": ["/flows*"],
  "/jobs*": ["/jobs*"],
  "/notificaciones*": ["/notificaciones"],
  "/plantillas*": ["/plantillas"],
  "/postal*": ["/postal/operadores"],
  "/preservacion*": ["/preservacion*"],
  "/tenants*": ["/tenants*"],
  "/trd*": ["/trd*", "/subseries*"],
  "/archivos": [],
  "/credenciales*": ["/credenciales"],
  "/auth/segundo-factor*": ["/auth/segundo-factor", "/notificaciones"],
  "/auth*": [],
};

const touched = new Set<string>();

export function noteChange(route: string): void {
  const [, reads = ["*"]] = Object.entries(TOUCHES).find(([changes]) => fits(route, changes)) ?? [];
  [route, ...reads].forEach((read) => touched.add(read));
}

/** Reads again what the changes since the last call can have altered. */
export function rereadChanged(): Promise<void> {
  const reads = [...touched] as Reads;
  touched.clear();
  return reread(reads);
}

export async function reread(reads: Reads): Promise<void> {
  const predicate = (query: Query) => {
    const route = String(query.queryKey[0]);
    // "/auth/me" gives today's date, and a page may have been open since yesterday.
    return reads.some((read) => fits(route, read)) || (route === "/auth/me" && query.isStaleByTime(60_000));
  };
  // A first reading that is still under way began before the change, and invalidation alone would not restart it.
  await queries.cancelQueries({ predicate, type: "active" });
  await queries.invalidateQueries({ predicate });
}

export function fits(route: string, pattern: string): boolean {
  return pattern.endsWith("*") ? route.startsWith(pattern.slice(0, -1)) : route === pattern;
}
