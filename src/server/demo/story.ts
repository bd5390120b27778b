import type { CommandInput } from "../../contract/game/commands.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import type { Cast } from "./cast.ts";
import { writeCodex } from "./codex.ts";
import { FIGHT_DICE, playFight } from "./fight.ts";
import { type Hero, sheetOf } from "./heroes.ts";
import { abilitiesOf, cyphersOf } from "./library.ts";
import { NARRATOR, post } from "./prose.ts";
import type { StoryTexts } from "./texts.ts";

/** The dice of the story's finished rolls, on which its posts depend. */
export const STORY_DICE = [14, ...FIGHT_DICE];

/** Plays the sample game up to a moment at which every seat has something to answer. */
export async function playStory(cast: Cast, texts: StoryTexts): Promise<void> {
  const { gm, guide, scholar, thief } = cast;
  const { posts, scenes } = texts;

  async function approved(hero: Hero): Promise<string> {
    const plain = sheetOf(hero, texts);
    const sheet = { ...plain, abilities: [...plain.abilities, abilitiesOf(texts)[hero]] };
    const { id, decisionId } = await cast[hero].does("create-character", { sheet });
    await gm.does("review-character", { decisionId, verdict: "approved" });
    await gm.does("add-items", { characterId: id, items: [cyphersOf(texts)[hero]] });
    return id;
  }
  const ids = { guide: await approved("guide"), scholar: await approved("scholar"), thief: await approved("thief") };
  await gm.does("award-xp", { characterIds: Object.values(ids), amount: 2, reason: texts.award });
  const companion = await gm.does("create-npc", { npc: { ...plainNpc("", 2), ...texts.companion, known: true } });
  await gm.does("set-companion", { npcId: companion.id, characterId: ids.scholar });
  await gm.does("set-front", { premise: texts.premise, coverId: null });
  const { links, heard } = await writeCodex(gm, texts, [ids.guide, ids.thief]);

  const { id: sceneId } = await gm.does("create-scene", { scene: scenes.tower });
  const camp = await gm.does("create-scene", { scene: scenes.camp });
  const chat = await gm.does("create-scene", { scene: { ...scenes.chat, kind: "talk" } });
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
    post(sceneId, { kind: "character", id: ids[hero] }, text, links);
  await gm.does("write-post", post(sceneId, NARRATOR, posts.opening, links));
  await gm.does("write-post", post(sceneId, { kind: "npc", id: keeper.id }, posts.keeper));
  await guide.does("write-post", { ...says("guide", posts.guide), note: posts.guideNote });

  const wax = (await scholar.view()).characters.find(({ id }) => id === ids.scholar)?.items?.[0];
  await scholar.does("use-item", { sceneId, characterId: ids.scholar, itemId: wax?.id ?? "" });
  const { decisionId } = await gm.does("offer-task", {
    sceneId,
    title: texts.listen,
    characterIds: [ids.scholar],
    rating: { stat: "intellect", difficulty: 5, disclosure: "open" },
  });
  const commitment = { skills: [texts.heroes.scholar.skill], effort: 1 };
  await scholar.does("take-task", { decisionId, characterId: ids.scholar, commitment });
  await gm.does("reveal-part", { ...heard, to: [ids.scholar], sceneId });
  await scholar.does("write-post", says("scholar", posts.scholar));
  await thief.does("write-post", { ...says("thief", posts.whisper), audience: [ids.guide] });

  await gm.does("write-post", { ...post(sceneId, NARRATOR, posts.bell, links), waitFor: "everyone" });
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

  await playFight(cast, texts, { ...ids, companion: companion.id }, camp.id);
}
