import { expect } from "@playwright/test";
import type { LibraryEntry } from "../../src/contract/library/entry.ts";
import type { Invited } from "../../src/contract/site/api.ts";
import type { Effect } from "../../src/rules/index.ts";
import { tokenOf } from "../../src/server/testkit/client.ts";
import { BLANK_ITEMS } from "../../src/web/kit/fields/entries.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { PASSWORD } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const THRUST: Effect = { kind: "damage", amount: 1, when: "move", countsFor: { roll: "melee" } };

function ability(name: string, cost: number, ...effects: Effect[]): LibraryEntry {
  return { kind: "ability", details: { ...BLANK_ITEMS.abilities, name, cost, pool: "might", effects } };
}

const FIGHTER: readonly LibraryEntry[] = [
  { kind: "skill", details: { name: "Trepar", level: "trained" } },
  { kind: "skill", details: { name: "Saltar", level: "trained" } },
  ability("Punta firme", 1, THRUST),
  ability("Golpe de pomo", 1, { kind: "condition", name: "dazed", when: "hit", lasts: { for: "rounds" } }),
  ability("Piel curtida", 0, { kind: "armor", amount: 1 }),
  ability("Pies ligeros", 0, { kind: "skill", amount: 1, countsFor: { roll: "defence", stat: "speed" } }),
  ability("Segundo aire", 0, { kind: "recovery", amount: 1 }),
  { kind: "weapon", details: { ...BLANK_ITEMS.attacks, name: "Espada" } },
  {
    kind: "weapon",
    details: { ...BLANK_ITEMS.attacks, name: "Arco", kind: "ranged", range: "long", ammunition: "Flechas" },
  },
  { kind: "armor", details: { ...BLANK_ITEMS.armor, name: "Cota", rating: 2 } },
  { kind: "gear", details: { name: "Flechas", quantity: 12, note: "" } },
];

test("a tier 2 fighter is made from the library with at most 12 typed fields", async ({ people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  for (const entry of FIGHTER) await gm.api.post("/library/add", { entry });
  const { id } = await gm.api.view();
  const { url } = await gm.api.post<Invited>(`/games/${id}/invitations`, {});
  await player.api.post("/join", { token: tokenOf(url), account: { name: player.name, password: PASSWORD } });
  await player.page.goto(`/games/${id}/characters/new`);
  const typed = await player.page.evaluateHandle(() => {
    const fields = new Set<unknown>();
    document.addEventListener("input", ({ target }) => fields.add(target), { capture: true });
    return fields;
  });

  const taps = await player.countTaps(async () => {
    await player.tap("Copiar una ficha");
    await player.fill({ Nombre: "Ilvana", Rango: 2, Esfuerzo: 2, "Ventaja de Vigor": 2, "Ventaja de Velocidad": 1 });
    await player.fill({ "Reserva de Vigor": 17, "Reserva de Velocidad": 14, "Reserva de Intelecto": 7 });
    await player.tap("Descriptor, tipo y rasgo");
    await player.fill({ Descriptor: "Tenaz", Tipo: "Combatiente", Rasgo: "Guarda el faro" }, player.drawer);
    await player.confirm("Listo");
    await player.tap("Añadir de la biblioteca");
    for (const { details } of FIGHTER) {
      await player.tap("Elegir", player.drawer.getByRole("article", { name: details.name }));
    }
    await player.confirm(`Añadir ${FIGHTER.length} entradas`);
    await player.main.getByRole("heading", { name: "Capacidades" }).scrollIntoViewIfNeeded();
    await audit(player, "The parts of a sheet", "Punta firme");
    await player.tap("Enviar al DJ");
  });

  await expect(player.main).toContainText("+1 de daño, en ataques cuerpo a cuerpo, cuando lo uso");
  expect({ taps, fields: await typed.evaluate(({ size }) => size) }).toEqual({ taps: 17, fields: 11 });
  const { tier, skills, abilities, attacks, armor, gear } = await player.api.sheetOf("Ilvana");
  expect(tier).toBe(2);
  expect([...skills, ...abilities, ...attacks, ...armor, ...gear]).toEqual(
    expect.arrayContaining(FIGHTER.map(({ details }) => details)),
  );
});

test("an effect is said as a sentence, suggestions count once accepted, and the log names them", async ({
  site,
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  const trained = (task: string) => `You are trained in ${task}. Enabler.`;
  const abilities = [{ ...BLANK_ITEMS.abilities, name: "Nadadora", text: trained("swimming") }];
  const characterId = await seedPlayer(gm, player, { ...BREZNA, abilities });
  const { id, logId } = await gm.api.view();
  await player.page.goto(`/games/${id}/characters/${characterId}`);

  await player.tap("Revisar las sugerencias");
  await audit(player, "Suggestions", "Competente en swimming");
  expect((await player.api.sheetOf("Brezna")).abilities).toEqual(abilities);
  await player.confirm("Aceptar 1 efecto");
  await expect(player.button("Revisar las sugerencias")).toBeHidden();

  await player.link("Editar").click();
  await player.tap("Añadir capacidad");
  await player.fill({ Nombre: "Punta firme", Coste: 1, "Qué hace": trained("fencing for one hour") }, player.drawer);
  await player.tap("Añadir un efecto");
  await player.tap("Más o menos daño");
  await player.fill({ Cuánto: "" }, player.drawer);
  await player.tap("en todo ataque");
  await player.option("Cuerpo a cuerpo").check();
  await audit(player, "An effect", "El texto sugiere");
  await player.tap(/^Descartar: Competente en fencing, durante/);
  await player.confirm("Listo");

  // The draft outlives the page, and a refusal opens the entry and the part that it is about.
  await player.page.reload();
  await site.faults.expecting(/status of 400/, async () => {
    await player.tap("Guardar");
    await expect(player.field("Cuánto")).toBeFocused();
  });
  await player.fill({ Cuánto: 1 });
  await audit(player, "An amount", "+1 de daño");
  await player.confirm("Listo");
  await player.tap("Guardar");
  await expect(player.link("Editar")).toBeVisible();
  expect((await player.api.sheetOf("Brezna")).abilities).toMatchObject([
    { effects: [{ kind: "skill", amount: 1 }] },
    { effects: [THRUST] },
  ]);

  await gm.page.goto(`/games/${id}/scenes/${logId}`);
  await expect(gm.main).toContainText("Punta firme · Efectos: se añade «+1 de daño, en ataques cuerpo a cuerpo");
  await gm.page.goto(`/games/${id}/characters/${characterId}`);
  await gm.button("Guardar en la biblioteca: Punta firme").scrollIntoViewIfNeeded();
  await audit(gm, "A sheet with effects", "Competente en swimming");
  await gm.tap("Guardar en la biblioteca: Punta firme");
  await gm.tap("Guardar", gm.drawer);
  await expect(gm.drawer.getByRole("status")).toContainText("Punta firme");

  await gm.api.does("award-xp", { sceneId: null, characterIds: [characterId], amount: 4, reason: "El faro" });
  await gm.api.post("/library/add", { entry: ability("Piel curtida", 0, { kind: "armor", amount: 1 }) });
  await player.tap("Avanzar");
  await player.option("Otro beneficio").check();
  await player.tap("Elegir de la biblioteca");
  await player.tap("Elegir", player.drawer.getByRole("article", { name: "Piel curtida" }));
  await player.confirm(/^Comprar por/);
  await expect(player.main).toContainText("+1 de Armadura");

  await gm.page.goto(`/games/${id}/npcs`);
  await gm.tap("Nuevo PNJ u objeto");
  await gm.unfold("Pegar su ficha");
  await gm.fill({ Nombre: "Costrón", "Ficha de la criatura": "Nivel 3, sigilo como nivel 5; salud 12; Armadura 1" });
  await gm.drawer.locator("[type=submit]").click();
  await expect(gm.drawer).toBeHidden();
  expect((await gm.api.view()).npcs).toMatchObject([
    { level: 3, health: { max: 12 }, otherLevels: [{ level: 5 }], secrets: { armor: 1 } },
  ]);
});
