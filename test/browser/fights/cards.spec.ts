import { expect } from "@playwright/test";
import { audit } from "../testkit/audit.ts";
import { choose, shows, test } from "./skirmish.ts";

test("a healer looks the patient over, and the card tells what was restored", async ({ cast }) => {
  const { table, gm, oskil } = cast;
  const changes = { pools: { speed: 9 } };
  await gm.api.does("edit-character", { characterId: await gm.api.idOf("Brezna"), changes, reason: "A fall" });
  await table.seat(oskil);

  await oskil.answer("Act");
  await oskil.pick("First aid");
  await oskil.option("Brezna").check();
  await oskil.tap("Look Brezna over");
  await audit(oskil, "A patient", "Brezna is hale");
  await expect(oskil.drawer).toContainText("Speed 9/11");
  await expect(oskil.option("Speed")).toBeChecked();
  await oskil.option("Might").check();
  await expect(oskil.button("That Pool is full")).toBeDisabled();
  await oskil.option("Speed").check();
  await oskil.commit("Roll", 12);
  await shows(oskil, "Oskil heals Brezna", "Brezna regains 2 Speed", "target 6");
});

test("an offer to several keeps its cost, and a card names its ability and what it identified", async ({ cast }) => {
  const { table, gm, brezna, oskil } = cast;
  const { sceneId } = table;
  const [breznaId, characterId] = [await gm.api.idOf("Brezna"), await gm.api.idOf("Oskil")];
  const rating = { stat: "might", difficulty: 2, initialCost: 2 } as const;
  await gm.api.does("offer-task", { sceneId, title: "Ford the river", characterIds: [breznaId, characterId], rating });
  gm.site.dice.push(12);
  const decisionId = await oskil.api.owes("offer");
  await oskil.api.does("take-task", { decisionId, characterId, commitment: { ability: "Slumber" } });
  await table.seat(brezna, oskil);
  await shows(brezna, "Ford the river", "Initial cost 2");
  await shows(brezna, "Oskil succeeds", "Uses Slumber");

  const vial = { kind: "cypher", name: "Detonator", level: 2, identified: false, appearance: "A vial" } as const;
  await gm.api.does("add-items", { characterId, items: [vial] });
  const { characters } = await oskil.api.view();
  const itemId = characters.flatMap(({ items }) => items ?? []).find(({ identified }) => !identified)?.id ?? null;
  gm.site.dice.push(12);
  const task = { title: "Identify", stat: "intellect", action: { kind: "identify", itemId } } as const;
  await oskil.api.does("attempt-task", { sceneId, characterId, ...task, commitment: {} });
  await shows(oskil, "Oskil succeeds", "A vial", "It turns out to be Detonator, of level 2.");
  await shows(brezna, "Oskil succeeds", "A vial");
  await expect(brezna.main).not.toContainText("Detonator");
});

test("talk starts on Intellect, and help in other words counts once it is ticked", async ({ cast }) => {
  const { table, gm, brezna, tavira } = cast;
  await table.fight({ name: "Crab" });
  const [characterId, allyId] = [await gm.api.idOf("Brezna"), await gm.api.idOf("Tavira")];
  await brezna.api.does("help", { sceneId: table.sceneId, characterId, allyId, task: "Soothing noises" });
  await table.seat(tavira);

  await choose(tavira, "Against an NPC or object");
  await expect(tavira.option("Intellect")).toBeChecked();
  await tavira.fill({ "What Tavira attempts": "Calm it down" });
  await tavira.tap("Help from Brezna with “Soothing noises”");
  await audit(tavira, "Claiming help", "Help from Brezna +1");
  await tavira.commit("Roll", 8);
  await shows(tavira, "Tavira succeeds", "Help from Brezna +1");
});
