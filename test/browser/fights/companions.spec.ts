import { expect } from "@playwright/test";
import { audit } from "../testkit/audit.ts";
import { shows, test } from "./skirmish.ts";

test("a player defends and attacks with her companion in a tap each", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  const { site } = gm;
  await table.create({ name: "Hound", health: 9, maxHealth: 9 });
  await table.seat(gm, brezna);
  await table.rule("Hound", "Companion");
  await gm.option("Brezna").check();
  await gm.confirm("Save");

  await table.fight({ name: "Crab" });
  const [npcId, characterIds] = [await gm.api.idOf("Crab"), [await gm.api.idOf("Hound")]];
  await gm.api.does("npc-act", { sceneId: table.sceneId, actions: [{ kind: "attack", npcId, characterIds }] });
  await expect(brezna.foot).toContainText("Crab attacks Hound");
  site.dice.push(5);
  await brezna.tap("Defend with Hound", brezna.foot);
  await shows(brezna, "Crab hits Hound", "3 damage", "Its level −1");

  const turn = { sceneId: table.sceneId, characterId: await gm.api.idOf("Brezna") };
  await brezna.api.does("manoeuvre", { ...turn, manoeuvre: { kind: "pass" } });
  await expect(brezna.foot).toContainText("Hound is to act");
  await brezna.tap("Another action", brezna.foot);
  await audit(brezna, "a companion's actions", "Try something");
  await brezna.pick("Orders");
  await brezna.field("It defends at once, without waiting for me").check();
  await brezna.confirm("Save");
  site.dice.push(6);
  await brezna.tap("Attack Crab", brezna.foot);
  await shows(brezna, "Hound hits Crab", "3 damage");
  await table.hasHealth("Crab", 27);

  await brezna.tap("My sheet");
  await expect(brezna.drawer).toContainText("Health 6 of 9");
});
