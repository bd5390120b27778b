import { expect, test } from "vitest";
import { newId } from "./random.ts";
import { npc, prose } from "./testkit/samples.ts";
import { offerTask, openTable, type Table } from "./testkit/table.ts";
import { witness } from "./testkit/witness.ts";

/** Plays one of two games, A and B, up to the secret's last moment. `one` is the player who must not learn it. */
type Story = (
  table: Table,
  pick: <Value>(inA: Value, inB: Value) => Value,
) => Promise<{
  /** Ids that `one` might guess. One that exists in only one game is made up in the other. */
  suspects?: string[];
  reveal(): Promise<unknown>;
}>;

const ambush = { teaser: "Algo cruje", text: "El suelo cede" };

const SECRETS: Record<string, Story> = {
  "an NPC's level": async ({ site, gm, one, sceneId }, pick) => {
    const npcId = await gm.makes("create-npc", { npc: npc({ level: pick(3, 5), notes: pick("Miente", "Duda") }) });
    const task = { sceneId, characterId: one.characterId, npcId, title: "Empujar", stat: "might" } as const;
    await one.tries("attempt-task", { ...task, commitment: { effort: 2 } });
    site.dice.push(16);
    await one.does("attempt-task", {
      ...task,
      commitment: { effort: 1, expected: { cost: 2, steps: -1, target: null } },
    });
    await gm.does("edit-npc", { npcId, changes: { notes: "Duda y miente" } });
    await gm.does("edit-npc", { npcId, changes: { level: pick(2, 4) }, reason: "Estaba cansado" });
    return { reveal: () => gm.does("edit-npc", { npcId, changes: { levelRevealed: true } }) };
  },

  "a hinted difficulty": async (table, pick) => {
    const { site, gm, one } = table;
    const take = await offerTask(table, { difficulty: pick(4, 6), disclosure: "hinted", hint: "hard" });
    site.dice.push(3);
    const entryId = await one.makes("take-task", {
      ...take,
      commitment: { expected: { cost: 0, steps: 0, target: null } },
    });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
    await gm.does("rerate-task", { entryId, difficulty: pick(3, 5), circumstances: [], reason: "Me pasé" });
    await one.tries("retry-task", { entryId, commitment: {} });
    // The target that the player claims to expect is right in A only.
    await one.tries("retry-task", { entryId, commitment: { effort: 1, expected: { cost: 2, steps: -1, target: 6 } } });
    site.dice.push(9);
    return { reveal: () => one.does("retry-task", { entryId, commitment: { effort: 1 } }) };
  },

  "a secret modifier": async (table, pick) => {
    const rating = {
      disclosure: "open",
      circumstances: pick([], [{ label: "Maldición", steps: 2, secret: true }]),
    } as const;
    const expected = { cost: 0, steps: 0, target: 9 };
    table.site.dice.push(16, 10);
    await table.one.does("take-task", { ...(await offerTask(table, rating)), commitment: { expected } });
    const take = await offerTask(table, rating);
    return { reveal: () => table.one.does("take-task", take) };
  },

  "a sealed outcome": async (table, pick) => {
    const { site, gm, one, sceneId } = table;
    const npcId = await gm.makes("create-npc", { npc: npc() });
    const take = await offerTask(table, { difficulty: pick(0, 9), sealed: true, npcId });
    site.dice.push(8, 11, 12);
    const entryId = await one.makes("take-task", { ...take, commitment: { effort: 1 } });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "reroll" });
    await one.tries("retry-task", { entryId, commitment: {} });
    await gm.does("rerate-task", { entryId, difficulty: pick(1, 8), circumstances: [], reason: "Lo pensé mejor" });
    const again = { sceneId, characterId: one.characterId, npcId, title: "Trepar", stat: "might" } as const;
    await one.tries("attempt-task", { ...again, commitment: {} });
    return { reveal: () => gm.does("unseal-task", { entryId }) };
  },

  "a hidden scene": async ({ site, gm }, pick) => {
    if (pick(true, false)) return { suspects: [newId(), newId()], reveal: async () => {} };
    const sceneId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    const entryId = await gm.writes(sceneId, "Aquí duerme");
    await gm.does("pin-post", { entryId, pinned: true });
    site.dice.push(4);
    await gm.does("roll-dice", { sceneId, dice: "1d6" });
    return {
      suspects: [sceneId, entryId],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { name: "La cripta" } }),
    };
  },

  "a scene with another cast": async (table, pick) => {
    if (pick(true, false)) return { suspects: [newId(), newId(), newId()], reveal: async () => {} };
    const { gm, two } = table;
    const sceneId = await gm.makes("create-scene", { scene: { name: "El sótano", cast: [two.characterId] } });
    const entryId = await two.writes(sceneId, "Bajo a solas");
    await gm.does("intrude", { sceneId, characterId: two.characterId, intrusion: ambush });
    return {
      suspects: [sceneId, entryId, await two.owes("intrusion")],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { name: "El sótano" } }),
    };
  },

  "a hidden NPC": async ({ gm }, pick) => {
    if (pick(true, false)) return { suspects: [newId()], reveal: async () => {} };
    const npcId = await gm.makes("create-npc", { npc: npc({ known: false }) });
    const influence = { kind: "step", label: "Furioso", amount: 1 } as const;
    await gm.does("place-modifier", { holderId: npcId, effect: { influence, lasts: "until-removed" } });
    await gm.does("edit-npc", { npcId, changes: { level: 7 }, reason: "Ha comido" });
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { known: true } }) };
  },

  "a whisper": async ({ gm, one, two, sceneId }, pick) => {
    await gm.writes(sceneId, "Antes");
    if (pick(true, false)) return { suspects: [newId(), newId()], reveal: async () => {} };
    const entryId = await two.writes(sceneId, "No me fío de Uno", []);
    await two.does("edit-post", { entryId, document: prose("Ni un pelo") });
    await gm.does("pin-post", { entryId, pinned: true });
    const deletedId = await gm.writes(sceneId, "Haces bien", [two.characterId]);
    await gm.does("delete-post", { entryId: deletedId });
    return { suspects: [entryId, deletedId], reveal: () => two.writes(sceneId, "Ni un pelo", [one.characterId]) };
  },

  "an intrusion's full text": async ({ gm, one, sceneId }, pick) => {
    const intrusion = { ...ambush, text: pick("El suelo cede", "Una mano te agarra del tobillo") };
    const intrude = () => gm.does("intrude", { sceneId, characterId: one.characterId, intrusion });
    await intrude();
    await one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: false });
    await gm.does("award-xp", { characterIds: [one.characterId], amount: 1, reason: "Por valiente" });
    await intrude();
    return {
      reveal: async () => one.does("answer-intrusion", { decisionId: await one.owes("intrusion"), accept: true }),
    };
  },

  "an armed intrusion": async (table, pick) => {
    const { site, gm, one } = table;
    const armed = pick(null, { ...ambush, difficulty: null });
    const npcId = await gm.makes("create-npc", { npc: npc() });
    await gm.tries("edit-npc", { npcId, changes: { armed } });
    const { decisionId, characterId } = await offerTask(table, { armed });
    await one.does("pass-task", { decisionId, characterId });
    const take = await offerTask(table, { armed });
    await one.tries("take-task", { ...take, commitment: { effort: 2 } });
    site.dice.push(12);
    return { reveal: () => one.does("take-task", take) };
  },

  "another player's sheet": async (table, pick) => {
    const { site, gm, one, two, sceneId } = table;
    const changes = pick(
      { xp: 0, notes: "Es un espía", pools: { speed: 10 }, edge: { might: 0 } },
      { xp: 5, notes: "Es leal", pools: { speed: 2 }, edge: { might: 2 } },
    );
    await two.does("edit-character", { characterId: two.characterId, changes });
    await gm.does("edit-character", {
      characterId: two.characterId,
      changes: { money: pick(7, 900) },
      reason: "Herencia",
    });

    const heal = { ability: "Agarre firme", targetId: two.characterId, restore: { stat: "speed", points: 4 } } as const;
    const entryId = await one.makes("use-ability", { sceneId, characterId: one.characterId, ...heal });
    await gm.does("void-action", { entryId, reason: "Eso no cura" });

    await one.does("edit-character", { characterId: one.characterId, changes: { xp: 0 } });
    site.dice.push(2, 15);
    await one.does("take-task", await offerTask(table));
    await one.tries("answer-reroll", { decisionId: await one.owes("reroll"), answer: "ask" });

    const take = await offerTask({ ...table, one: two });
    return { suspects: [two.characterId], reveal: () => two.does("take-task", { ...take, commitment: { effort: 1 } }) };
  },
};

async function play(story: Story, game: "A" | "B") {
  const table = await openTable();
  const { player, testimony } = await witness(table);
  const { suspects = [], reveal } = await story({ ...table, one: player }, (inA, inB) => (game === "A" ? inA : inB));
  const before = await testimony(suspects);
  await reveal();
  return { before, after: await testimony([]) };
}

test.each(Object.entries(SECRETS))(
  "two games that differ in %s tell a player the same until it is revealed",
  async (_, story) => {
    const [a, b] = [await play(story, "A"), await play(story, "B")];
    expect(b.before).toEqual(a.before);
    expect(b.after).not.toEqual(a.after);
  },
);
