import { expect } from "@playwright/test";
import { choose, shows, test } from "./skirmish.ts";

test("outside a fight, a roll waits for help or for a complementary action", async ({ cast }) => {
  const { table, gm, brezna, oskil, tavira } = cast;
  await table.seat(gm, brezna, oskil, tavira);
  const offer = async (title: string, name: string) => {
    const rating = { stat: "might", difficulty: 4, disclosure: "open" } as const;
    await gm.api.does("offer-task", { sceneId: table.sceneId, title, characterIds: [await gm.api.idOf(name)], rating });
  };

  await offer("Lift the grate", "Tavira");
  await tavira.answer("Attempt it");
  await tavira.unfold("Ask for help");
  await tavira.option("Ask for help").check();
  await tavira.commit("Hold for the others");
  await brezna.answer("Help");
  await brezna.commit("Help Tavira", 11);
  await shows(gm, "Tavira succeeds", "Help from Brezna +1", "target 12");

  await table.create({ name: "Cliff", kind: "object", level: 4 });
  await offer("Haul the rope", "Tavira");
  await tavira.answer("Attempt it");
  await tavira.unfold("Ask for help");
  await tavira.option("Joint action").check();
  await tavira.commit("Hold for the others");
  await oskil.answer("Complement");
  await oskil.pick("Against an NPC or object");
  await oskil.fill({ "What Oskil attempts": "Climbing" });
  await oskil.commit("Roll", 10, 7);
  await shows(gm, "Tavira succeeds", "Haul the rope", "Complementary action +2", "target 12");
  await shows(gm, "Oskil succeeds", "Complementary action +2", "target 9");
});

test("help in a fight takes the action, and a distraction eases the defence of one who draws", async ({ cast }) => {
  const { table, gm, brezna, oskil, tavira } = cast;
  await table.fight({ name: "Crab" });
  await table.seat(gm, brezna, oskil, tavira);

  await choose(brezna, "Help");
  await brezna.option("Tavira").check();
  await brezna.fill({ "With what": "Aiming" });
  await brezna.confirm("Help Tavira");
  await expect(brezna.button("Attack", brezna.foot)).toBeHidden();
  await shows(tavira, /^Brezna helps Tavira/, "Aiming");
  await tavira.answer("Attack");
  await tavira.commit("Roll", 8);
  await shows(gm, "Tavira hits Crab", "Help from Brezna +1", "target 9");

  await choose(oskil, "Distract");
  await oskil.confirm("Distract");
  await gm.tap("NPC turn", gm.foot);
  await gm.tap("Crab: no action");
  await gm.confirm("Tavira");
  await gm.tap("Post the turn");
  await oskil.answer("Protect Tavira");
  await oskil.confirm("Draw the attack");
  await shows(gm, "Crab turns from Tavira to attack Oskil");
  await oskil.answer("Defend");
  await oskil.commit("Roll", 6);
  await shows(gm, "Oskil dodges", "distracted", "target 6");
});

test("a pincer and covering fire each hinder the foe's next attack", async ({ cast }) => {
  const { table, gm, brezna, oskil, tavira } = cast;
  await table.fight({ name: "Crab", level: 4 });
  await table.seat(gm, brezna, oskil, tavira);

  await brezna.answer("Attack");
  await brezna.unfold("Attack as a team");
  await brezna.option("Pincer").check();
  await brezna.commit("Hold for the others");
  await expect(tavira.foot).toContainText("Brezna is holding for a ranged attack");
  await tavira.answer("Attack");
  await tavira.option("Pincer with Brezna").check();
  await tavira.commit("Roll", 12, 13);
  await expect(gm.main).toContainText("The pincer closes");

  await oskil.answer("Attack");
  await oskil.unfold("Attack as a team");
  await oskil.option("Covering fire").check();
  await oskil.commit("Roll", 12);
  await shows(gm, "Oskil pins Crab down");
  await table.hasHealth("Crab", 22);

  await gm.tap("NPC turn", gm.foot);
  await gm.tap("Crab: no action");
  await gm.confirm("Oskil");
  await gm.tap("Post the turn");
  await oskil.answer("Defend");
  await oskil.commit("Roll", 6);
  await shows(gm, "Oskil dodges", "target 6");
});

test("a climb under fire is proposed as the complement of a held roll", async ({ cast }) => {
  const { table, gm, oskil, tavira } = cast;
  const npcId = await table.create({ name: "Winch", kind: "object", level: 4 });
  await tavira.api.does("attempt-task", {
    sceneId: table.sceneId,
    characterId: await gm.api.idOf("Tavira"),
    npcId,
    title: "Haul the rope",
    stat: "might",
    commitment: {},
    team: { kind: "hold", for: "complement" },
  });
  await table.seat(gm, oskil);

  await oskil.answer("Complement");
  await oskil.pick("Standard action");
  await oskil.pick("Climb");
  await oskil.field("Under enemy fire").check();
  await oskil.commit(/^Propose/);
  await shows(gm, "Oskil proposes: Climb", "Complementary action");

  gm.site.dice.push(10, 10);
  const rating = { stat: "might", difficulty: 3 } as const;
  await gm.api.does("rate-proposal", { decisionId: await gm.api.owes("proposal"), rating });
  await shows(gm, "Tavira succeeds", "Complementary action +2");
  await shows(gm, "Oskil succeeds", "Complementary action +2", "Under enemy fire +1", "target 12");
});
