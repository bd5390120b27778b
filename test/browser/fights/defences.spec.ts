import { expect } from "@playwright/test";
import { choose, fail, shows, test } from "./skirmish.ts";

test("a guard stops a foe on its way past, and defends a step better in two taps", async ({ cast }) => {
  const { table, gm, brezna } = cast;
  await table.fight({ name: "Crab" });
  await table.seat(gm, brezna);
  await choose(brezna, "Go on guard");
  await brezna.confirm("Go on guard");

  await table.npcActs("Crab", "Attack with options");
  await gm.tap("Oskil", gm.drawer);
  await gm.field("Who may intercept").selectOption({ label: "Brezna" });
  await gm.confirm("Have it act now");
  await brezna.answer("Intercept");
  await brezna.commit("Roll", 6);
  await shows(gm, "Brezna stops Crab", "target 6");
  await expect(gm.card("Crab attacks Oskil")).toHaveCount(0);

  await table.attack("Crab", brezna);
  const taps = await brezna.countTaps(async () => {
    await brezna.answer("Defend");
    await brezna.commit("Roll", 6);
  });
  expect(taps).toBe(2);
  await shows(gm, "Brezna dodges", "target 6");
});

test("a bite calls for a second defence, surprise allows no Effort, and a defence can be forgone", async ({ cast }) => {
  const { table, gm, tavira } = cast;
  await table.fight({ name: "Eel" });
  await table.seat(gm, tavira);

  await table.attack("Eel", tavira, { second: { stat: "might", damage: 2, kind: "speed" } });
  await tavira.answer("Defend");
  await fail(tavira, 8);
  await expect(tavira.foot).toContainText("second defence");
  await tavira.answer("Defend");
  await fail(tavira, 8);
  await shows(gm, "Eel hits Tavira", "Might defence");
  await expect(tavira.foot).toContainText(/Might 7\/10.*Speed 12\/14/);

  await table.npcActs("Eel", "Attack with options");
  await gm.tap("Tavira", gm.drawer);
  await gm.unfold("Range, situation and surprise");
  await gm.field("Surprise").selectOption({ label: "Defends with nothing in their favour" });
  await gm.confirm("Have it act now");
  await tavira.answer("Defend");
  await expect(tavira.drawer).toContainText("You are caught unaware");
  await expect(tavira.option(/^1 level/)).toHaveCount(0);
  await tavira.commit("Roll", 9);
  await shows(gm, "Tavira dodges", "target 9");

  await table.attack("Eel", tavira);
  await tavira.answer("Defend");
  await tavira.unfold("Don't defend");
  await tavira.confirm("Take the hit");
  await shows(gm, "Tavira takes the blow undefended");
  await expect(tavira.foot).toContainText("Might 4/10");
});

test("an ability serves as the defence, and a surprise may hit with no roll", async ({ cast }) => {
  const { table, gm, tavira } = cast;
  await table.fight({ name: "Eel" });
  await table.seat(gm, tavira);

  await table.attack("Eel", tavira);
  await tavira.answer("Defend");
  await tavira.drawer.getByRole("checkbox", { name: /^Blink/ }).check();
  await tavira.commit("Roll and spend 2 Intellect", 6);
  await shows(gm, "Tavira dodges", "Special defence", "She is a step aside.", "target 6");

  await table.npcActs("Eel", "Attack with options");
  await gm.tap("Tavira", gm.drawer);
  await gm.unfold("Range, situation and surprise");
  await gm.field("Surprise").selectOption({ label: "Hits with no roll" });
  await gm.confirm("Have it act now");
  await expect(tavira.foot).toContainText(/Might 7\/10.*Intellect 8\/10/);
  await expect(tavira.button("Defend", tavira.foot)).toBeHidden();
});

test("a daze hinders a step, and a stun takes the action but not the defence", async ({ cast }) => {
  const { table, gm, brezna, tavira } = cast;
  await table.fight({ name: "Crab" });
  await table.seat(gm, brezna, tavira);

  await table.rule("Brezna", "Daze or stun");
  await gm.confirm("Apply");
  await shows(brezna, "Brezna is dazed, 1 round");
  await brezna.answer("Attack");
  await fail(brezna, 11);
  await shows(gm, "Brezna misses Crab", "dazed +1", "target 12");

  await expect(tavira.button("Attack", tavira.foot)).toBeVisible();
  await table.rule("Tavira", "Daze or stun");
  await gm.drawer.getByRole("combobox").filter({ hasText: "stunned" }).selectOption({ label: "stunned" });
  await gm.confirm("Apply");
  await expect(tavira.button("Attack", tavira.foot)).toBeHidden();
  await table.attack("Crab", tavira);
  await tavira.answer("Defend");
  await tavira.commit("Roll", 9);
  await shows(gm, "Tavira dodges", "target 9");
});

test("damage overflows down the track, and a default leaves a lethal blow to the GM", async ({ cast }) => {
  const { table, gm, oskil } = cast;
  await table.fight({ name: "Kraken" });
  await table.seat(gm, oskil);

  await table.attack("Kraken", oskil, { blow: { damage: 11 } });
  await oskil.answer("Defend");
  await fail(oskil, 5);
  await shows(oskil, "Kraken hits Oskil", "impaired");
  await expect(oskil.foot).toContainText(/Might 0\/8.*Speed 7\/10/);

  await table.attack("Kraken", oskil, { blow: { damage: 50 } });
  gm.site.dice.push(5);
  await gm.site.hoursPass(25);
  await shows(oskil, "Kraken hits Oskil", "It would kill: the GM decides");
  await gm.tap("Spare", gm.main);
  await shows(oskil, "Kraken hits Oskil", "The GM spares their life");
  expect((await gm.api.sheetOf("Oskil")).track).toBe("debilitated");
});

test("a recovery roll is split among the Pools, and first aid restores its difficulty", async ({ cast }) => {
  const { table, gm, brezna, oskil } = cast;
  const changes = { pools: { might: 5, speed: 6 } };
  await gm.api.does("edit-character", { characterId: await gm.api.idOf("Brezna"), changes, reason: "A fall" });
  await table.seat(gm, brezna, oskil);

  await brezna.answer("Act");
  await brezna.pick("Recover");
  await brezna.commit("Roll 1d6 + 1", 4);
  await brezna.answer("Split the points");
  await brezna.tap("One point less to Speed");
  await brezna.tap("One point more to Might");
  await brezna.confirm("Recover 5 points");
  await expect(brezna.foot).toContainText(/Might 9\/14.*Speed 7\/11/);

  await oskil.answer("Act");
  await oskil.pick("First aid");
  await oskil.option("Brezna").check();
  await oskil.field("How much").selectOption({ label: "4 points · difficulty 4" });
  await oskil.commit("Roll", 12);
  await shows(gm, "Oskil heals Brezna", "target 12");
  await expect(brezna.foot).toContainText("Might 13/14");
});

test("several attacks are met at once until the Pool runs short, and an ally takes one by name", async ({ cast }) => {
  const { table, gm, oskil, tavira } = cast;
  const foes = ["Crab", "Eel", "Gull", "Newt"];
  await table.fight(...foes.map((name) => ({ name })));
  for (const name of foes) await table.attack(name, tavira);
  await gm.api.does("harm", {
    sceneId: table.sceneId,
    characterIds: [await gm.api.idOf("Tavira")],
    label: "Mud",
    harm: { damage: 9, kind: "speed" },
  });
  await table.seat(oskil, tavira);

  await expect(oskil.button("Protect Tavira")).toHaveCount(1);
  await oskil.answer("Protect Tavira");
  await oskil.option("Eel attacks Tavira").check();
  await oskil.confirm("Draw the attack");
  await shows(tavira, "Eel turns from Tavira to attack Oskil");

  await tavira.answer("Defend against all 3");
  await tavira.option(/^1 level/).check();
  await expect(tavira.drawer).toContainText(/Newt.*the Pool falls short/);
  await tavira.commit(/^Roll 2 defences/, 2, 2);
  await expect(tavira.foot).toContainText(/the Pool cannot pay.*1 attack is left/);
  await tavira.answer("Reroll some");
  await expect(tavira.drawer).toContainText(/Crab.*Gull/);
  await tavira.confirm("Keep the 2 dice");
  await expect(tavira.foot).toContainText("Newt attacks you");
  await shows(tavira, "Gull hits Tavira");
});
