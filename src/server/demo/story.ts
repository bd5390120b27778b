import type { CommandInput } from "../../contract/game/commands.ts";
import type { Document, Speaker } from "../../contract/story/document.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import type { Cast } from "./cast.ts";
import { type Hero, sheetOf, type Texts } from "./heroes.ts";

const NARRATOR: Speaker = { kind: "narrator" };

function post(sceneId: string, speaker: Speaker, text: string): CommandInput<"write-post"> {
  const content: Document["content"] = text
    .split("\n")
    .map((line) => ({ type: "paragraph", content: [{ type: "text", text: line }] }));
  return { sceneId, speaker, document: { type: "doc", content } };
}

/** Three for initiative, three opening attacks, a defence and one more attack. Against level 3, all succeed. */
const FIGHT_DICE = [15, 10, 12, 13, 11, 16, 14, 9];

/**
 * Plays a fight into its first round. The guide, whose seat a visitor takes, is left an attack to meet and an action;
 * as the third to attack that foe she sets off the roll that the thief is holding.
 */
async function playFight(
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

/** The dice of the story's finished rolls, on which its posts depend. */
export const STORY_DICE = [14, ...FIGHT_DICE];

/** Plays the sample game up to a moment at which every seat has something to answer. */
export async function playStory(cast: Cast, texts: Texts): Promise<void> {
  const { gm, guide, scholar, thief } = cast;
  const { posts, scenes } = texts;

  async function approved(hero: Hero): Promise<string> {
    const { id, decisionId } = await cast[hero].does("create-character", { sheet: sheetOf(hero, texts) });
    await gm.does("review-character", { decisionId, verdict: "approved" });
    return id;
  }
  const ids = { guide: await approved("guide"), scholar: await approved("scholar"), thief: await approved("thief") };
  await gm.does("award-xp", { characterIds: Object.values(ids), amount: 2, reason: texts.award });

  const { id: sceneId } = await gm.does("create-scene", { scene: scenes.tower });
  const camp = await gm.does("create-scene", { scene: scenes.camp });
  const chat = await gm.does("create-scene", { scene: scenes.chat });
  const vault = await gm.does("create-scene", { scene: { ...scenes.vault, hidden: true } });
  const keeper = await gm.does("create-npc", {
    npc: { ...plainNpc("", 4), ...texts.keeper, known: true },
  });
  await gm.does("create-npc", {
    npc: { ...plainNpc("", 5), ...texts.door, known: true, kind: "object", hint: "hard" },
  });

  const welcome = await gm.does("write-post", post(chat.id, { kind: "member" }, posts.welcome));
  await gm.does("pin-post", { entryId: welcome.id, pinned: true });
  await gm.does("write-post", post(vault.id, NARRATOR, posts.vault));

  const says = (hero: Hero, text: string): CommandInput<"write-post"> =>
    post(sceneId, { kind: "character", id: ids[hero] }, text);
  await gm.does("write-post", post(sceneId, NARRATOR, posts.opening));
  await gm.does("write-post", post(sceneId, { kind: "npc", id: keeper.id }, posts.keeper));
  await guide.does("write-post", { ...says("guide", posts.guide), note: posts.guideNote });

  const { decisionId } = await gm.does("offer-task", {
    sceneId,
    title: texts.listen,
    characterIds: [ids.scholar],
    rating: { stat: "intellect", difficulty: 5, disclosure: "open" },
  });
  const commitment = { skills: [texts.heroes.scholar.skill], effort: 1 };
  await scholar.does("take-task", { decisionId, characterId: ids.scholar, commitment });
  await scholar.does("write-post", says("scholar", posts.scholar));
  await thief.does("write-post", { ...says("thief", posts.whisper), audience: [ids.guide] });

  await gm.does("write-post", post(sceneId, NARRATOR, posts.bell));
  await thief.does("propose-task", {
    sceneId,
    characterId: ids.thief,
    title: texts.steal,
    stat: "speed",
    commitment: { skills: [texts.heroes.thief.skill] },
  });
  await gm.does("intrude", { sceneId, characterId: ids.scholar, intrusion: texts.intrusion });
  await gm.does("offer-task", {
    sceneId,
    title: texts.climb,
    characterIds: [ids.guide, ids.thief],
    rating: { stat: "might", difficulty: 4, disclosure: "open", circumstances: [{ label: texts.crust, steps: 1 }] },
  });

  await playFight(cast, texts, ids, camp.id);
}
