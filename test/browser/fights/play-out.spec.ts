import { expect } from "@playwright/test";
import { shows, test } from "./skirmish.ts";

test("the rest of a fight is played out once every player has seen their orders and agreed", async ({ cast }) => {
  const { table, gm, brezna, oskil, tavira } = cast;
  await table.fight({ name: "Crab", health: 8, maxHealth: 8 });
  const { sceneId } = table;
  await gm.api.does("close-window", { sceneId, round: 0 });
  const [npcId, characterIds] = [await gm.api.idOf("Crab"), [await gm.api.idOf("Oskil")]];
  const actions = [{ kind: "attack" as const, npcId, characterIds }];
  await gm.api.does("npc-turn", { decisionId: await gm.api.owes("npc-turn"), actions });
  await table.seat(gm, tavira);

  await gm.tap("Fight options", gm.foot);
  await gm.pick("Play out the rest");
  await gm.confirm("Propose it");
  for (const { api } of [brezna, oskil])
    await api.does("answer-play-out", { decisionId: await api.owes("play-out"), agree: true });

  await tavira.answer("See the proposal");
  await expect(tavira.drawer).toContainText("stays on guard and does not attack");
  await tavira.tap("Change Tavira's orders", tavira.drawer);
  await tavira.page.getByLabel("If I have not acted by the deadline").selectOption({ label: "Attack with Arco" });
  await tavira.tap("Save the orders");
  await expect(tavira.page.getByText(/^Attacks with Arco/)).toBeVisible();
  await tavira.commit("I agree", 15, 12, 15, 12);
  await shows(gm, "The fight is back with the GM", "1 round played out", "No foe is left standing");
});
