import type { Effect } from "../../rules/index.ts";
import { newId } from "../common/random.ts";
import { npc } from "../testkit/samples.ts";
import { type Member, offerTask, type Table } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

interface Nature {
  readonly name: string;
  readonly level: number;
  readonly effects?: Effect[];
}

/** The GM gives a character something that looks the same in both games. Answers with its id. */
async function give(gm: Member, { characterId }: Member, kind: "cypher" | "artifact", nature: Nature): Promise<string> {
  const item = { ...nature, kind, appearance: "Un vial", identified: false, quantity: kind === "cypher" ? 2 : 1 };
  await gm.does("add-items", { characterId, items: [item] });
  return (await gm.game()).view.characters.find(({ id }) => id === characterId)?.items?.[0]?.id ?? "";
}

/** The id of something that runs on a character unknown to them, or else a made-up one. */
async function secretOn(gm: Member, { characterId }: Member): Promise<string> {
  const character = (await gm.game()).view.characters.find(({ id }) => id === characterId);
  return character?.secretEffects?.[0]?.id ?? newId();
}

/** Uno rolls a task whose difficulty they are told, and succeeds whatever eases or hinders it. */
async function climb(table: Table, difficulty = 2): Promise<string> {
  table.site.dice.push(16);
  return table.one.makes("take-task", await offerTask(table, { difficulty, disclosure: "open", initialCost: 2 }));
}

/** Uno makes the day's four recovery rolls, the last of which takes ten hours. */
async function restAllDay({ site, one, sceneId }: Table): Promise<void> {
  for (const step of [0, 1, 2, 3]) {
    site.dice.push(6);
    await one.does("recover", { sceneId, characterId: one.characterId, step });
  }
}

/** A fight in which Uno wounds a foe, and the GM then opens the next round. */
async function fightARound({ site, gm, one, sceneId }: Table): Promise<void> {
  const { characterId } = one;
  const npcId = await gm.makes("create-npc", { npc: npc({ level: 3, healthRevealed: true }) });
  const foes = { existing: [{ npcId, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [characterId], foes });
  site.dice.push(16, 16);
  await one.does("roll-initiative", { decisionId: await one.owes("initiative"), commitment: {} });
  const attack = { weapon: { kind: "unarmed" as const }, targetIds: [npcId] };
  await one.does("attack", { sceneId, characterId, decisionId: await one.owes("action"), attack, commitment: {} });
  await gm.does("npc-turn", { decisionId: await gm.owes("npc-turn") });
  await gm.does("end-fight", { sceneId });
}

const EVERYTHING: Effect[] = [
  { kind: "pool", amount: "level", stat: "might" },
  { kind: "edge", amount: 2, stat: "might" },
  { kind: "armor", amount: 2, speedCost: 1 },
  { kind: "ease", amount: 1 },
  { kind: "ease", amount: 1, when: "move" },
  { kind: "damage", amount: 3 },
  { kind: "harm", amount: 2, when: "hit" },
  { kind: "attack", amount: 5, stat: "intellect", range: "long" },
  { kind: "recovery", amount: 1, rolls: true },
  { kind: "heal", amount: 1, eachRound: true },
  { kind: "action", amount: 1 },
  { kind: "skill", amount: 1, choice: { of: "task", made: "daily" } },
];

const undo = (gm: Member, entryId: string) => gm.does("void-action", { entryId, reason: "No era así" });

testSecrets({
  "whether an unidentified item has effects, to one who accepts some for it": async ({ gm, one }, pick) => {
    const { characterId } = one;
    const nature = { name: "Injerto", level: 3, ...pick({}, { effects: EVERYTHING }) };
    const itemId = await give(gm, one, "artifact", nature);
    const itemEffects = [{ itemId, effects: [{ kind: "armor" as const, amount: 1 }] }];
    await one.tries("edit-character", { characterId, changes: { money: 3 }, itemEffects });
    await gm.tries("edit-character", { characterId, changes: {}, itemEffects, reason: "Revisión" });
    return {
      suspects: [itemId],
      reveal: () => gm.does("edit-item", { characterId, itemId, changes: { identified: true } }),
    };
  },

  "the effects that another player accepts for an item of theirs": async ({ gm, one, two, sceneId }, pick) => {
    const { characterId } = two;
    await gm.does("add-items", { characterId, items: [{ kind: "artifact", name: "Farol", level: 2 }] });
    const itemId = (await two.game()).view.characters.find(({ id }) => id === characterId)?.items?.[0]?.id ?? "";
    const itemEffects = [{ itemId, effects: [{ kind: "armor" as const, amount: pick(1, 3) }] }];
    await two.does("edit-character", { characterId, changes: {}, itemEffects });
    await one.tries("edit-character", { characterId: one.characterId, changes: {}, itemEffects });
    return {
      suspects: [itemId],
      reveal: () => two.does("put-in-stash", { sceneId, characterId, items: [{ itemId }] }),
    };
  },

  "the effects of an unidentified artifact that is carried and handed over": async (table, pick) => {
    const { gm, one, two, sceneId } = table;
    const { characterId } = one;
    const nature = pick({ name: "Corona", level: 6, effects: EVERYTHING }, { name: "Piedra", level: 1, effects: [] });
    const itemId = await give(gm, two, "artifact", nature);
    const items = [{ itemId }];
    await two.does("hand-over", { sceneId, characterId: two.characterId, toId: characterId, items });

    await one.tries("edit-character", { characterId, changes: { pools: { might: 18 } } });
    await one.tries("recover", { sceneId, characterId, step: 0, extra: true });
    await gm.does("harm", { sceneId, characterIds: [characterId], label: "Cascotes", harm: { damage: 5 } });
    await climb(table);
    await fightARound(table);
    await restAllDay(table);
    const choices = [{ list: "items", key: itemId, index: EVERYTHING.length - 1, chosen: "Trepar" } as const];
    await one.tries("make-choices", { characterId, choices });
    await undo(gm, await one.makes("hand-over", { sceneId, characterId, toId: two.characterId, items }));
    await undo(
      gm,
      await gm.makes("edit-item", {
        characterId,
        itemId,
        changes: { effects: EVERYTHING.slice(1), appearance: "Roto" },
      }),
    );
    return {
      suspects: [itemId],
      reveal: () => gm.does("edit-item", { characterId, itemId, changes: { identified: true } }),
    };
  },

  "what still runs from an unidentified cypher": async (table, pick) => {
    const { gm, one, sceneId } = table;
    const { characterId } = one;
    const effects = pick<Effect[]>(
      [
        { kind: "ease", amount: "level", label: "Garra", when: "action", lasts: { for: "days", amount: "tier" } },
        { kind: "asset", amount: 1, when: "action", lasts: { for: "roll" } },
        { kind: "armor", amount: 1, when: "action", lasts: { for: "rounds", amount: 2 } },
      ],
      [{ kind: "ask", question: "Vuela", when: "action" }],
    );
    const itemId = await give(gm, one, "cypher", { name: pick("Injerto", "Alas"), level: pick(1, 7), effects });
    await undo(gm, await one.makes("use-item", { sceneId, characterId, itemId }));
    const entryId = await one.makes("use-item", { sceneId, characterId, itemId });
    await undo(gm, await climb(table));
    await gm.does("rerate-task", {
      entryId: await climb(table, 4),
      difficulty: 2,
      circumstances: [],
      reason: "Más fácil",
    });
    await fightARound(table);
    await restAllDay(table);
    return { suspects: [await secretOn(gm, one)], reveal: () => gm.does("reveal-item", { entryId }) };
  },

  "an unidentified cypher that leaves a task no chance": async (table, pick) => {
    const { site, gm, one, sceneId } = table;
    const { characterId } = one;
    const effect = pick<Effect>(
      { kind: "ease", amount: -2, when: "action", lasts: { for: "hours" } },
      { kind: "ask", question: "Vuela", when: "action" },
    );
    const itemId = await give(gm, one, "cypher", { name: pick("Lastre", "Alas"), level: 3, effects: [effect] });
    const entryId = await one.makes("use-item", { sceneId, characterId, itemId });
    site.dice.push(9);
    await one.does("take-task", await offerTask(table, { difficulty: 6, disclosure: "open", initialCost: 2 }));
    return { suspects: [await secretOn(gm, one)], reveal: () => gm.does("reveal-item", { entryId }) };
  },

  "how an unidentified cypher came to heal as much": async ({ site, gm, one, sceneId }, pick) => {
    const { characterId } = one;
    await gm.does("edit-character", { characterId, changes: { pools: { might: 1 } }, reason: "Herida" });
    const heal = pick<Effect>(
      { kind: "heal", amount: "1d6+level", stat: "might", label: "Savia", when: "action" },
      { kind: "heal", amount: 5, when: "action", on: "target", choice: { of: "stat", made: "use" } },
    );
    const itemId = await give(gm, one, "cypher", {
      name: pick("Injerto", "Bálsamo"),
      level: pick(2, 7),
      effects: [heal],
    });
    site.dice.push(...pick([3], []));
    const entryId = await one.makes("use-item", { sceneId, characterId, itemId });
    await gm.does("answer-question", { decisionId: await gm.owes("question"), answer: null });
    return { reveal: () => gm.does("reveal-item", { entryId }) };
  },

  "what another's unidentified cypher put on a player, until it ended": async (table, pick) => {
    const { gm, one, two, sceneId } = table;
    const effect = pick<Effect>(
      { kind: "ease", amount: -1, label: "Veneno", on: "target", when: "action", lasts: { for: "ended" } },
      { kind: "skill", amount: 1, label: "Sabiduría", on: "allies", when: "action", lasts: { for: "hours" } },
    );
    const itemId = await give(gm, two, "cypher", { name: pick("Dardo", "Tomo"), level: 3, effects: [effect] });
    const use = { sceneId, characterId: two.characterId, itemId, targetId: one.characterId };
    const entryId = await two.makes("use-item", use);
    const answer = { answer: pick("Enferma", "Aprende"), whispered: true };
    await gm.does("answer-question", { decisionId: await gm.owes("question"), ...answer });
    await climb(table);
    const effectId = await secretOn(gm, one);
    if (pick(true, false)) await gm.does("end-effect", { holderId: one.characterId, effectId });
    return { suspects: [effectId], reveal: () => gm.does("reveal-item", { entryId }) };
  },

  "the effects on a hidden creature": async (table, pick) => {
    const { gm } = table;
    const npcId = await gm.makes("create-npc", { npc: npc({ name: "Sombra", known: false }) });
    const effect = pick<Effect>({ kind: "harm", amount: 1, eachRound: true }, { kind: "ease", amount: 2 });
    await gm.does("place-effects", { holderId: npcId, label: pick("Ponzoña", "Furia"), effects: [effect] });
    await gm.tries("pass-round", { holderId: npcId });
    return {
      suspects: [npcId],
      reveal: () => gm.does("edit-npc", { npcId, changes: { known: true }, reason: "Se muestra" }),
    };
  },
});
