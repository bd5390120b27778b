import type { CommandInput } from "../../contract/game/commands.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import type { Cast } from "./cast.ts";
import type { Hero, Texts } from "./heroes.ts";
import { NARRATOR, post } from "./post.ts";

/** Three for initiative, three opening attacks, a defence and one more attack. Against level 3, all succeed. */
export const FIGHT_DICE = [15, 10, 12, 13, 11, 16, 14, 9];

/**
 * Plays a fight into its first round. The guide, whose seat a visitor takes, is left an attack to meet and an action;
 * as the third to attack that foe she sets off the roll that the thief is holding.
 */
export async function playFight(
  cast: Cast,
  { heroes, fight }: Texts,
  ids: Readonly<Record<Hero, string>>,
  sceneId: string,
): Promise<void> {
  const { gm, guide, scholar, thief } = cast;
  const says = (hero: Hero, text: string): Promise<unknown> =>
    cast[hero].does("write-post", post(sceneId, { kind: "character", id: ids[hero] }, text));
  const attack = (hero: Hero, name: string, ...targetIds: string[]): CommandInput<"attack"> => ({
    sceneId,
    characterId: ids[hero],
    attack: { weapon: { kind: "attack", name }, targetIds },
    commitment: {},
  });

  await gm.does("write-post", post(sceneId, NARRATOR, fight.opening));
  const foes = { groups: [{ npc: { ...plainNpc("", 3), ...fight.foe }, count: 3, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: Object.values(ids), foes });
  const [first = "", second = "", third = ""] = (await gm.view()).fights.flatMap((each) =>
    each.foes.map(({ npcId }) => npcId),
  );
  for (const player of [guide, scholar, thief])
    await player.does("roll-initiative", { decisionId: await player.owes("initiative"), commitment: {} });

  await scholar.does("attack", attack("scholar", heroes.scholar.blast, first, second, third));
  await says("scholar", fight.blast);
  await guide.does("attack", attack("guide", heroes.guide.attack, first));
  await thief.does("attack", attack("thief", heroes.thief.bow, first));

  await gm.does("npc-turn", {
    decisionId: await gm.owes("npc-turn"),
    post: post(sceneId, NARRATOR, fight.round),
    actions: [
      { kind: "attack", npcId: second, label: fight.claw, characterIds: [ids.guide] },
      { kind: "attack", npcId: third, label: fight.claw, characterIds: [ids.thief] },
    ],
  });
  await thief.does("defend", { decisionId: await thief.owes("defence"), commitment: {} });
  await scholar.does("attack", attack("scholar", heroes.scholar.attack, second));
  await thief.does("attack", {
    ...attack("thief", heroes.thief.bow, second),
    team: { kind: "hold", for: "gang-up", reroll: true },
  });
  await says("thief", fight.hold);
}
