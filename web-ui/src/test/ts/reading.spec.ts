import type { Page } from "@playwright/test";
import type { Entity } from "./support/entity";
import { act, expect, test } from "./support/test";

const CLASSIFIED = { nivel_acceso: "clasificada", fundamento: "Ley 1712 de 2014, art. 18" };
const EVERY_PAGE = ["/auth/me", "/notificaciones", "/pendientes"];
const SIGN_IN = ["/auth/oidc", "/auth/segundo-factor", "/dependencias", ...EVERY_PAGE];

test("a view of a restricted radicado is audited once, and a step reads again only what it touches", async ({
  page,
  entity,
  signIn,
}) => {
  const { id } = await entity.file({ tipo_peticion: "queja", ...CLASSIFIED });
  const expectReads = watchReads(page, id);
  await signIn("funcionario");
  await expectReads(SIGN_IN);

  await page.goto(`/#/radicados/${id}`);
  const parts = ["", "/acceso", "/historial", "/principales", "/tramite", "/tramite/despacho", "/versiones-publicas"];
  const whole = [...EVERY_PAGE, ...parts.map((part) => `/radicados/ID${part}`), "/envios", "/expedientes"];
  await expectReads(whole);
  expect(await readingsBy("funcionario", entity)).toEqual([id]);

  await act(page, "Comentar", { Comentario: "Llamó la peticionaria" });
  await expect(page.getByRole("region", { name: "Historial" })).toContainText("Llamó la peticionaria");
  const touched = ["", "/acceso", "/historial", "/tramite", "/tramite/despacho"];
  await expectReads(["/notificaciones", "/dependencias", ...touched.map((part) => `/radicados/ID${part}`)]);

  const before = await readingsBy("funcionario", entity);
  await page.goto("/#/cuenta");
  await expectReads(["/notificaciones", "/pendientes", "/auth/segundo-factor"]);
  await page.goBack();
  await expectReads(whole);
  expect(await readingsBy("funcionario", entity)).toEqual([...before, id]);
});

test("a view of a restricted expediente is audited once, as is each radicado that it lists", async ({
  page,
  entity,
  signIn,
}) => {
  const [rule] = await entity.importTrd();
  const officer = await entity.as("funcionario");
  const file = await officer.post("/expedientes", {
    subserie_id: rule.id,
    nombre: "Historia",
    soporte: "hibrido",
    ...CLASSIFIED,
  });
  const letter = await entity.file();
  await officer.send("PUT", `/expedientes/${file.id}/radicados/${letter.id}`);
  const expectReads = watchReads(page, file.id);
  await signIn("archivista");
  await expectReads(SIGN_IN);

  await page.goto(`/#/expedientes/${file.id}`);
  const parts = ["", "/papel", "/chequeo", "/documentos"].map((part) => `/expedientes/ID${part}`);
  await expectReads([...EVERY_PAGE, ...parts, "/situaciones", `/subseries/${rule.id}`]);
  expect(await readingsBy("archivista", entity)).toEqual([letter.id, file.id]);

  await act(page, "Imponer bloqueo", { Motivo: "Litigio" });
  await expect(page.getByRole("note")).toContainText("Litigio");
  await expectReads(["/expedientes/ID", "/situaciones"]);
});

test("a petition shows as answered once its answer is posted, with no reload", async ({ page, entity, signIn }) => {
  const petition = await entity.file({ tipo_peticion: "queja", remitente: { nombre: "Ana Ruiz" } });
  const answer = await entity.file({ tipo: "salida", destinatario: { nombre: "Ana Ruiz" } });
  await (await entity.as("funcionario")).step(petition.id, "asociar", { radicado_id: answer.id });
  await (await entity.as("admin")).send("PUT", "/postal/operadores/mensajeria", { secreto: "s".repeat(32) });
  await signIn("radicador", `/radicados/${petition.id}`);

  await act(page, "Registrar envío postal", { Operador: "mensajeria", guía: "RA123" });

  await expect(page.getByRole("region", { name: "Trámite" })).toContainText("Respondido");
  await expect(page.getByRole("region", { name: "Historial" })).toContainText("Respuesta enviada");
});

/** Gives a check that, since the last one, the API has answered exactly these GETs. `ID` stands for the record's id. */
function watchReads(page: Page, id: string) {
  const reads: string[] = [];
  page.on("requestfinished", (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() === "GET" && pathname.startsWith("/api/v1/")) {
      reads.push(pathname.slice("/api/v1".length).replace(id, "ID"));
    }
  });
  return async (expected: string[]) => {
    await expect.poll(() => reads.toSorted()).toEqual(expected.toSorted());
    // Until the page has taken an answer in, it would not ask for it again.
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
    reads.length = 0;
  };
}

/** The objects of a user's restricted readings, newest first. */
async function readingsBy(actor: string, entity: Entity): Promise<string[]> {
  const log = await (await entity.as("auditor")).get(`/auditoria?accion=document.acceso_restringido&actor=${actor}`);
  return log.items.map((entry: { objeto: string }) => entry.objeto);
}
