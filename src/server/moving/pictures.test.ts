import { expect, test } from "vitest";
import { ok } from "../testkit/client.ts";
import { openTable } from "../testkit/table.ts";
import { png } from "../testkit/writing.ts";
import { accepting, confirms, postsOf, preview } from "./testkit/stories.ts";

function post(id: number, html: string): string {
  const parts = `<div class="fecha">7/3/2024, 21:0${id}</div><div class="pj">Director</div><div class="texto">${html}</div>`;
  return `<div class="wrapMensaje"><div class="mensaje" id="msj${id}">${parts}</div></div>`;
}

test("a saved page's pictures are kept for their posts' readers, and a broken one becomes its description", async () => {
  const { gm, one } = await openTable();
  const map = await png();
  const posts = [
    post(1, '<img src="vado_files/mapa.png" alt="El mapa">'),
    post(2, '<img src="vado_files/rota.png" alt="La torre"><img src="vado_files/mapa.png" alt="Otra vez">'),
  ];
  const { confirm, outcome } = await preview(gm, {
    "vado.html": `<!doctype html><html><body><h3 id="escena">Vado</h3>${posts.join("")}</body></html>`,
    "vado_files/mapa.png": map,
    "vado_files/rota.png": map.subarray(0, 40),
  });
  expect(outcome).toMatchObject({ pictures: 2, scenes: [{ firstAt: Date.UTC(2024, 2, 7, 20, 1) }] });
  const { scenes, lostPictures } = await confirms(gm, confirm, accepting(outcome));
  expect(lostPictures).toMatchObject({ count: 1, first: [{ file: "vado_files/rota.png" }] });

  const [{ sceneId }] = scenes;
  const [first, second] = await postsOf(gm, sceneId);
  const { id } = first.document.content[0].attrs;
  expect(second.document.content).toMatchObject([{ content: [{ text: "[La torre]" }] }, { attrs: { id } }]);
  const status = async (): Promise<number> => (await one.get(`/pictures/${id}`)).status;
  expect(await ok(gm.get(`/pictures/${id}`))).toMatch(/^RIFF/);
  expect(await status()).toBe(404);
  await gm.does("edit-scene", { sceneId, scene: { name: "Vado" } });
  expect(await status()).toBe(200);
  await gm.does("set-readers", { entryIds: [first.id, second.id], audience: [] });
  expect(await status()).toBe(404);
});
