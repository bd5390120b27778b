import { expect } from "@playwright/test";
import { shows, test } from "./skirmish.ts";

test("foes join in the middle of a round, and one surrenders", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  await table.fight({ name: "Crab" });
  await table.seat(gm, brezna);

  await gm.tap("Fight options", gm.foot);
  await gm.pick("Add foes");
  await gm.fill({ Name: "Gull", Number: 2 }, gm.drawer);
  await gm.option("2").check();
  await gm.confirm("Bring them in");
  await shows(brezna, "Gull 1 and Gull 2 join the fight · at immediate distance");
  await table.hasHealth("Gull 2", 6);

  await table.npcActs("Crab", "Surrender");
  await gm.confirm("Have it act now");
  await shows(brezna, "Crab surrenders");
  await brezna.answer("Attack");
  await expect(brezna.option("Crab surrendered")).not.toBeChecked();
  await expect(brezna.option("Gull 2 left")).toBeChecked();
});

test("between two NPCs the higher level wins, and the GM settles a tie", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  await table.fight({ name: "Crab" }, { name: "Eel", level: 5, damage: 5 }, { name: "Ray", level: 5 });
  await table.seat(gm, brezna);

  await table.npcActs("Eel", "Attack another NPC");
  await gm.field("Whom").selectOption({ label: "Crab · level 3" });
  await expect(gm.drawer).not.toContainText("Who wins a tie");
  await gm.confirm("Have it act now");
  await shows(brezna, "Eel gets the better of Crab");
  await table.hasHealth("Crab", 25);

  await table.npcActs("Eel", "Attack another NPC");
  await gm.field("Whom").selectOption({ label: "Ray · level 5" });
  await gm.option("Ray").check();
  await gm.confirm("Have it act now");
  await shows(brezna, "Eel is no match for Ray");
});

test("the GM extends a window, acts for a character, and closes it on the rest", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  await table.fight({ name: "Crab" });
  await table.seat(gm, brezna);

  await gm.tap("Fight options", gm.foot);
  await gm.pick("Extend the deadline");
  await gm.option("12 h").check();
  await gm.confirm("Extend it");
  await gm.site.hoursPass(35);
  await table.seat(gm, brezna);
  await expect(brezna.foot).toContainText("Your turn to act");

  await table.rule("Tavira", "Act for them");
  await gm.pick("Attack");
  await expect(gm.drawer).toContainText("You are acting for Tavira");
  gm.site.dice.push(10);
  await gm.confirm("Roll");
  await shows(brezna, "Tavira hits Crab", /the GM/i, "4 damage");

  await gm.tap("Fight options", gm.foot);
  await gm.pick("Close the round now");
  await gm.confirm("Close the round");
  for (const name of ["Brezna", "Oskil"]) await shows(brezna, `${name} goes on guard`, "default");
  await expect(brezna.button("Attack", brezna.foot)).toBeHidden();
  await expect(gm.button("NPC turn", gm.foot)).toBeVisible();
});

test("a group that arrives with the NPCs' turn attacks in it, and the GM asks for that defence again", async ({
  cast,
}) => {
  const { table, gm, brezna } = cast;
  await table.fight({ name: "Crab" });
  await gm.api.does("close-window", { sceneId: table.sceneId, round: 0 });
  await table.seat(gm, brezna);

  await gm.tap("NPC turn", gm.foot);
  await gm.tap("Newcomers");
  await gm.fill({ Name: "Gull", Number: 2 }, gm.drawer);
  await gm.confirm("Keep for the turn");
  await gm.tap("Gull: no action");
  await gm.field("Who acts").selectOption({ label: "Gull 2" });
  await gm.confirm("Brezna");
  await expect(gm.foot).toContainText("Gull 2: At Brezna");
  await gm.tap("Post the turn");
  await shows(brezna, "Gull 2 attacks Brezna");

  // On guard against level 1, it needs no die.
  await brezna.api.does("defend", { decisionId: await brezna.api.owes("defence"), commitment: {} });
  await gm.tap("GM's options", gm.card("Brezna dodges"));
  await gm.pick("Ask for the defence again");
  await gm.fill({ Reason: "She never saw the attack" }, gm.drawer);
  await gm.confirm("Confirm");
  await expect(brezna.foot).toContainText("Gull 2");
});
