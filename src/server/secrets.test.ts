import { expect, test } from "vitest";
import { newId } from "./random.ts";
import { npc, prose } from "./testkit/samples.ts";
import { type Member, offerTask, openTable, type Table } from "./testkit/table.ts";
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

/** Starts a fight of one player's against a foe, and has them win the initiative. Gives the ways to play it. */
async function duel({ site, gm, sceneId }: Table, player: Member, npcId: string) {
  const { characterId } = player;
  const foes = { existing: [{ npcId, distance: "immediate" as const }] };
  await gm.does("start-fight", { sceneId, characterIds: [characterId], foes });
  site.dice.push(16);
  await player.does("roll-initiative", { decisionId: await player.owes("initiative"), commitment: {} });
  const punch = {
    sceneId,
    characterId,
    attack: { weapon: { kind: "unarmed" as const }, targetIds: [npcId] },
    commitment: {},
  };
  return {
    punch,
    /** For 2 damage, at a step less than the foe's level. */
    punches(die: number) {
      site.dice.push(die);
      return player.makes("attack", punch);
    },
    async isAttacked() {
      const actions = [{ kind: "attack" as const, npcId, characterIds: [characterId] }];
      await gm.does("npc-turn", { decisionId: await gm.owes("npc-turn"), actions });
    },
    async defends(die: number) {
      site.dice.push(die);
      return player.makes("defend", { decisionId: await player.owes("defence"), commitment: {} });
    },
  };
}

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

  "a foe's level": async (table, pick) => {
    const { gm, one } = table;
    const npcId = await gm.makes("create-npc", { npc: npc({ level: pick(3, 5) }) });
    const fight = await duel(table, one, npcId);
    // The target that the player claims to expect is right in A only.
    await one.tries("attack", { ...fight.punch, commitment: { expected: { cost: 0, steps: -1, target: 6 } } });
    const entryId = await fight.punches(3);
    await gm.does("rerate-task", { entryId, difficulty: pick(4, 6), circumstances: [], reason: "Me pasé" });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
    await fight.isAttacked();
    await fight.defends(16);
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { levelRevealed: true } }) };
  },

  "a foe's health": async (table, pick) => {
    const { gm, one } = table;
    const npcId = await gm.makes("create-npc", { npc: npc({ health: pick(9, 20), maxHealth: pick(9, 25) }) });
    const fight = await duel(table, one, npcId);
    await gm.does("void-action", { entryId: await fight.punches(18), reason: "Aún no" });
    await gm.does("edit-npc", { npcId, changes: { health: pick(1, 2) }, reason: "Venía herido" });
    const entryId = await fight.punches(12);
    await gm.does("rerate-task", { entryId, difficulty: 6, circumstances: [], reason: "Era más ágil" });
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { healthRevealed: true } }) };
  },

  "a foe's Armor": async (table, pick) => {
    const { gm, one } = table;
    // In B it stops the whole of the punch.
    const npcId = await gm.makes("create-npc", { npc: npc({ armor: pick(0, 2) }) });
    const fight = await duel(table, one, npcId);
    await gm.does("void-action", { entryId: await fight.punches(12), reason: "Aún no" });
    const entryId = await fight.punches(12);
    for (const difficulty of [6, 3])
      await gm.does("rerate-task", { entryId, difficulty, circumstances: [], reason: "A ver" });
    await gm.does("edit-npc", { npcId, changes: { armor: pick(1, 3) }, reason: "Alza el escudo" });
    return { suspects: [npcId], reveal: () => gm.does("edit-npc", { npcId, changes: { healthRevealed: true } }) };
  },

  "a foe's damage": async (table, pick) => {
    const { gm, one, sceneId } = table;
    const npcId = await gm.makes("create-npc", { npc: npc({ damage: pick(3, 7) }) });
    const fight = await duel(table, one, npcId);
    await fight.punches(12);
    await fight.isAttacked();
    await gm.does("void-action", { entryId: await fight.defends(12), reason: "Repite" });
    await gm.does("npc-act", { sceneId, actions: [{ kind: "attack", npcId, characterIds: [one.characterId] }] });
    // Whether to reroll is decided without knowing how hard it hits.
    await fight.defends(2);
    return { reveal: async () => one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" }) };
  },

  "a fight in another cast's scene": async (table, pick) => {
    const { gm, two } = table;
    const npcId = await gm.makes("create-npc", { npc: npc({ health: 4, healthRevealed: true }) });
    if (pick(true, false)) return { suspects: [npcId, newId(), newId(), newId(), newId()], reveal: async () => {} };
    const sceneId = await gm.makes("create-scene", { scene: { name: "El sótano", cast: [two.characterId] } });
    const fight = await duel({ ...table, sceneId }, two, npcId);
    await two.does("manoeuvre", { sceneId, characterId: two.characterId, manoeuvre: { kind: "guard" } });
    await fight.isAttacked();
    await fight.defends(12);
    const entryId = await fight.punches(18);
    await gm.does("add-foes", { sceneId, foes: { groups: [{ npc: npc(), count: 2, distance: "short" }] } });
    const ratId = (await gm.game()).view.npcs[1].id;
    await gm.does("npc-act", { sceneId, actions: [{ kind: "attack", npcId: ratId, characterIds: [two.characterId] }] });
    await gm.does("extend-window", { sceneId, hours: 5 });
    return {
      suspects: [npcId, sceneId, entryId, ratId, await two.owes("defence")],
      reveal: () => gm.does("edit-scene", { sceneId, scene: { name: "El sótano" } }),
    };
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
