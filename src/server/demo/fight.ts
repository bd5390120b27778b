import type { CommandInput } from "../../contract/game/commands.ts";
import type { Cast } from "./cast.ts";
import type { Hero } from "./heroes.ts";
import { creaturesOf } from "./library.ts";
import { NARRATOR, post } from "./prose.ts";
import type { StoryTexts } from "./texts.ts";

/** Three for initiative, three opening attacks, three defences and one more attack. All succeed. */
export const FIGHT_DICE = [15, 10, 12, 13, 11, 16, 14, 8, 12, 9];

/**
 * Plays a fight into its first round, in which a horde arrives. The guide, whose seat a visitor takes, is left three
 * attacks to meet and an action; as the third to attack a crab she sets off the roll that the thief is holding.
 */
export async function playFight(
  cast: Cast,
  texts: StoryTexts,
  ids: Readonly<Record<Hero | "companion", string>>,
  sceneId: string,
): Promise<void> {
  const { heroes, fight, horde, library } = texts;
  const { crab, hatchling } = creaturesOf(texts);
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
  const foes = { groups: [{ npc: crab, count: 3, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [ids.guide, ids.scholar, ids.thief], foes });
  const [first = "", second = "", third = ""] = (await gm.view()).fights.flatMap((each) =>
    each.foes.map(({ npcId }) => npcId),
  );
  for (const player of [guide, scholar, thief])
    await player.does("roll-initiative", { decisionId: await player.owes("initiative"), commitment: {} });

  await scholar.does("attack", attack("scholar", heroes.scholar.blast, first, second, third));
  await says("scholar", fight.blast);
  await guide.does("attack", {
    ...attack("guide", heroes.guide.attack, first),
    commitment: { moves: [{ from: "ability", key: library.swing.name }] },
  });
  await thief.does("attack", attack("thief", heroes.thief.bow, first));
  await scholar.does("companion-act", {
    sceneId,
    npcId: ids.companion,
    decisionId: await scholar.owes("companion-action"),
    deed: { kind: "pass" },
  });

  const nipped = [ids.guide, ids.thief, ids.companion].flatMap((id) => [id, id]);
  await gm.does("npc-turn", {
    decisionId: await gm.owes("npc-turn"),
    post: post(sceneId, NARRATOR, `${fight.round}\n${horde.arrival}`),
    foes: { groups: [{ npc: hatchling, count: nipped.length, distance: "immediate" }] },
    actions: [
      { kind: "attack", npcId: second, label: fight.claw, characterIds: [ids.guide] },
      { kind: "attack", npcId: third, label: fight.claw, characterIds: [ids.thief] },
      ...nipped.map((id, member) => ({
        kind: "attack" as const,
        npcId: `new-0-${member}`,
        label: horde.attack,
        characterIds: [id],
      })),
    ],
  });
  const defences = (await thief.view()).decisions.filter(({ kind, mine }) => mine && kind === "defence");
  await thief.does("defend-all", { defences: defences.map(({ id }) => ({ decisionId: id, commitment: {} })) });
  await scholar.does("attack", attack("scholar", heroes.scholar.attack, second));
  await thief.does("attack", {
    ...attack("thief", heroes.thief.bow, second),
    team: { kind: "hold", for: "gang-up", reroll: true },
  });
  await says("thief", fight.hold);
}
