import { expect } from "@playwright/test";
import { choose, fail, shows, test } from "./skirmish.ts";

test("an area attack is one die against each foe's own level, and a foe's is defended by each", async ({ cast }) => {
  const { table, gm, oskil, tavira } = cast;
  await table.fight({ name: "Crab", levelRevealed: true }, { name: "Eel", level: 5 });
  await table.seat(gm, oskil, tavira);

  await oskil.answer("Attack");
  await oskil.option(/^Wave/).check();
  for (const foe of [/^Crab/, /^Eel/]) {
    const pill = oskil.button(foe, oskil.drawer);
    if ((await pill.getAttribute("aria-pressed")) === "false") await pill.click();
  }
  await expect(oskil.drawer).toContainText("Chance to hit: 60% on Crab (target 9).");
  await oskil.option("1 level 4 damage 3 Intellect").check();
  await oskil.commit("Roll and spend 3 Intellect", 10);
  await oskil.answer("Keep the 10");
  await shows(oskil, "Oskil hits 1 of 2 targets");
  await table.hasHealth("Crab", 26);
  await table.hasHealth("Eel", 29);

  await table.npcActs("Crab", "Attack with options");
  for (const name of ["Oskil", "Tavira"]) await gm.tap(name, gm.drawer);
  await gm.unfold("Area and other effects");
  await gm.field(/^Area attack/).check();
  await gm.fill({ "Minimum damage": 1 }, gm.drawer);
  await gm.confirm("Have it act now");
  await oskil.answer("Defend");
  await expect(oskil.page.getByText("Protect Tavira")).toHaveCount(0);
  await fail(oskil, 8);
  await tavira.answer("Defend");
  await tavira.commit("Roll", 9);
  await expect(oskil.foot).toContainText("Might 5/8");
  await expect(tavira.foot).toContainText("Might 9/10");
});

test("Effort on damage breaks through an object's Armor, outside a fight", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  await table.create({ name: "Gate", kind: "object", level: 2, health: 6, maxHealth: 6, armor: 1 });
  await table.seat(gm, brezna);

  await brezna.answer("Act");
  await brezna.pick("Attack");
  await brezna.field("Target").selectOption({ label: "Gate" });
  await brezna.option(/7 damage/).check();
  await brezna.commit("Roll and spend 2 Might", 6);
  await shows(gm, "Brezna breaks Gate", "target 6", "7 damage", "6 after its Armor");
  await expect(brezna.foot).toContainText("Might 12/14");
});

test("an ability on the unwilling is an attack, and another PC wins a tie against it", async ({ cast }) => {
  const { table, gm, oskil, tavira } = cast;
  await table.create({ name: "Sentry" });
  await table.seat(gm, oskil, tavira);
  const slumber = async (target: string, die: number) => {
    await oskil.answer("Act");
    await oskil.pick("Attack");
    await oskil.option(/^(Ability|Slumber)/).check();
    await oskil.field("Target").selectOption({ label: target });
    await oskil.commit("Roll and spend 2 Intellect", die);
  };

  await slumber("Sentry", 9);
  await shows(gm, "Oskil affects Sentry", "target 9");
  await slumber("Tavira", 11);
  await oskil.answer("Keep the 11");
  await expect(tavira.foot).toContainText("11 to match");
  await tavira.answer("Defend");
  await tavira.commit("Roll", 11);
  await shows(gm, "Tavira resists");
  await expect(oskil.foot).toContainText("Intellect 12/16");
});

test("a sword cannot reach a far foe until its bearer moves, and situations change the target", async ({ cast }) => {
  const { table, gm, brezna, tavira } = cast;
  await table.fight({ name: "Slinger", distance: "short" });
  await table.seat(gm, brezna, tavira);

  await tavira.answer("Attack");
  await tavira.unfold("Situation and other options");
  for (const situation of [/^target in cover/i, /^dim light/i]) await tavira.tap(situation, tavira.drawer);
  await fail(tavira, 14);
  await shows(gm, "Tavira misses Slinger", "cover +1", "dim light +1", "target 15");

  await brezna.answer("Attack");
  await expect(brezna.option("Slinger out of reach")).toBeVisible();
  await brezna.confirm("Close");
  await choose(brezna, "Move");
  await brezna.confirm("Move closer");
  await shows(gm, "Brezna moves, and is at immediate distance from Slinger · 15 m");
  await table.rule("Brezna", "Grant an action");
  await brezna.answer("Attack");
  await brezna.commit("Roll", 9);
  await table.hasHealth("Slinger", 26);
});

test("a readied attack falls when the GM says so, and a chase catches a foe that flees", async ({ cast }) => {
  const { table, gm, brezna, tavira } = cast;
  await table.fight({ name: "Thief", distance: "long" });
  await table.seat(gm, brezna, tavira);

  await choose(tavira, "Wait");
  await tavira.fill({ "What you wait for": "It breaks cover" });
  await tavira.field(/^Ready an attack/).check();
  await tavira.field("Target").selectOption({ label: "Thief" });
  await tavira.commit("Ready the attack");
  await shows(gm, "Tavira waits for the moment", "It breaks cover");
  gm.site.dice.push(12);
  await gm.tap("It happens: act", gm.main);
  await shows(tavira, "Tavira hits Thief", "4 damage");

  await table.npcActs("Thief", "Flee");
  await gm.confirm("Have it act now");
  await shows(brezna, "Thief flees");
  await choose(brezna, "Chase or flee");
  await brezna.commit("Roll", 9);
  await shows(gm, "Brezna catches up with Thief", "target 9");
});
