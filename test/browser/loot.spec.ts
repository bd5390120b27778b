import { expect } from "@playwright/test";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { OSKIL } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("the GM rolls loot and hands it out unidentified in three taps, and the party shares it", async ({
  people,
  site,
}) => {
  const [gm, oskil] = [await people.gm("Dueña"), await people.player("Dos")];
  await seedGame(gm);
  await seedPlayer(gm, oskil, OSKIL);
  const salve = { kind: "cypher", name: "Bálsamo", level: "1d6+2", appearance: "Un tarro", text: "Cierra heridas." };
  const rows = [{ weight: 6, text: "Bálsamo", entry: { kind: "cypher", name: "Bálsamo" } }];
  for (const entry of [
    { kind: "cypher", details: salve },
    { kind: "gear", details: { name: "Soga de esparto", quantity: 2, note: "" } },
    { kind: "table", details: { name: "Ruinas", text: "", rows } },
  ])
    await gm.api.post("/library/add", { entry });

  await gm.open("Alijo");
  await audit(gm, "An empty stash", "El alijo está vacío");
  site.dice.push(4, 3);
  const taps = await gm.countTaps(async () => {
    await gm.tap("Tirar botín");
    await gm.pick("Ruinas");
    await expect(gm.drawer).toContainText(/Bálsamo.*nivel 5/);
    await gm.confirm("Oskil");
  });
  expect(taps).toBe(3);

  await oskil.open("Alijo");
  await oskil.tap("Guardar");
  await oskil.drawer.getByRole("checkbox", { name: "Un tarro (sin identificar)" }).check();
  await audit(oskil, "Putting something in the stash", "Qué guarda");
  await oskil.confirm("Guardar");
  await expect(oskil.main).toContainText("Un tarro");
  await expect(oskil.main).not.toContainText("Bálsamo");

  await gm.tap("Añadir o quitar");
  await gm.pick("Dar de la biblioteca");
  await gm.tap("Elegir", gm.drawer.getByRole("article", { name: "Soga de esparto" }));
  await gm.tap("Añadir 1 entrada");
  await gm.confirm("Dar");
  await audit(gm, "The GM's stash", "Soga de esparto × 2");
  await gm.tap("Identificar: Un tarro");
  await expect(oskil.main).toContainText("Bálsamo");

  await oskil.tap("Sacar");
  await oskil.drawer.getByRole("checkbox", { name: "Bálsamo (nivel 5)" }).check();
  await oskil.confirm("Sacar");
  await expect(oskil.main).not.toContainText("Bálsamo");
  await gm.page.goto(`${gm.page.url().replace(/stash$/, "scenes")}/${(await gm.api.view()).logId}`);
  await expect(gm.card("Botín: Ruinas")).toContainText("repartido");
  await expect(gm.card("Oskil saca algo del alijo")).toContainText("Bálsamo (nivel 5)");
});

test("the GM gives a cypher of her library without leaving the scene", async ({ people }) => {
  const [gm, oskil] = [await people.gm("Dueña"), await people.player("Dos")];
  await seedGame(gm);
  await seedPlayer(gm, oskil, OSKIL);
  const details = { kind: "cypher", name: "Bálsamo", level: 2, appearance: "Un tarro", text: "Cierra heridas." };
  await gm.api.post("/library/add", { entry: { kind: "cypher", details } });
  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await gm.pick("Dar objetos");
  await gm.pick("Oskil");
  await gm.tap("De la biblioteca", gm.drawer);
  await gm.tap("Elegir", gm.drawer.getByRole("article", { name: "Bálsamo" }));
  await gm.tap("Añadir 1 entrada");
  await gm.confirm("Dar");
  await expect.poll(() => oskil.api.everything()).toContain("Un tarro");
});
