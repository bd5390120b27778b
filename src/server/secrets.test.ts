import { expect, test } from "vitest";
import { wordsOf } from "../contract/fold.ts";
import { newId } from "./random.ts";
import { ok } from "./testkit/client.ts";
import { openPushService } from "./testkit/couriers.ts";
import { npc, prose } from "./testkit/samples.ts";
import { type Member, offerTask, openTable, type Table } from "./testkit/table.ts";
import { witness } from "./testkit/witness.ts";
import { newPicture, showing } from "./testkit/writing.ts";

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

async function firstItem(member: Member): Promise<string> {
  const { view } = await member.game();
  return view.characters.find(({ id }) => id === member.characterId)?.items?.[0]?.id ?? "";
}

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
  "the old whispers of a character that was handed over": async ({ site, gm, one, two, sceneId }, pick) => {
    const { characterId } = two;
    const suspects = [newId()];
    if (pick(true, false)) {
      suspects[0] = await gm.writes(sceneId, "La llave se esconde en el pozo", [characterId]);
      site.dice.push(4);
      await two.does("roll-dice", { sceneId, characterId, audience: [], dice: "1d6", label: "La trampa" });
    }
    const [mine, theirs] = [(await one.game()).view.me.id, (await two.game()).view.me.id];
    await gm.does("hand-character", { characterId, memberId: mine, whispers: false });
    await gm.writes(sceneId, "La marea sube", [characterId]);
    async function reveal() {
      await gm.does("hand-character", { characterId, memberId: theirs, whispers: true });
      await gm.does("hand-character", { characterId, memberId: mine, whispers: true });
    }
    return { suspects, reveal };
  },

  "the place of a closed, hidden scene": async ({ gm, sceneId }, pick) => {
    const hiddenId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    await gm.does("create-scene", { scene: { name: "El patio" } });
    if (pick(true, false)) {
      await gm.does("swap-scenes", { sceneId, otherId: hiddenId });
      await gm.does("set-scene-status", { sceneId: hiddenId, status: "closed" });
    }
    return {
      suspects: [hiddenId],
      reveal: () => gm.does("edit-scene", { sceneId: hiddenId, scene: { name: "La cripta" } }),
    };
  },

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

  "a whispered picture, a hidden NPC's portrait and another's draft": async ({ gm, two, sceneId }, pick) => {
    const post = { sceneId, speaker: { kind: "member" } } as const;
    const hide = async () => {
      const [handout, portrait] = [await newPicture(two), await newPicture(gm)];
      const entryId = await two.makes("write-post", { ...post, audience: [], document: showing(handout) });
      const holderId = await gm.makes("create-npc", { npc: npc({ known: false }) });
      await gm.does("set-portrait", { holderId, pictureId: portrait });
      const draft = { ...post, audience: "everyone", document: prose("Aún no"), note: "" };
      await two.device.post(`${two.path}/scenes/${sceneId}/draft`, { key: "k", replaces: [], draft });
      return [handout, portrait, entryId, holderId];
    };
    const suspects = await pick(hide, async () => [newId(), newId(), newId(), newId()])();
    return { suspects, reveal: () => two.tries("write-post", { ...post, document: showing(suspects[0] ?? "") }) };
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

  "mentions out of earshot, a private roll and others' notes": async ({ site, gm, one, two, sceneId }, pick) => {
    const content = [{ type: "mention" as const, attrs: { id: one.characterId, label: "Ysolt" } }];
    const document = { type: "doc" as const, content: [{ type: "paragraph" as const, content }] };
    const post = { sceneId, speaker: { kind: "narrator" }, document } as const;
    if (pick(true, false)) return { suspects: [newId()], reveal: async () => {} };
    const hiddenId = await gm.makes("create-scene", { scene: { name: "La cripta", hidden: true } });
    await gm.does("write-post", { ...post, sceneId: hiddenId });
    await gm.does("write-post", { ...post, audience: [two.characterId] });
    for (const { device, path } of [gm, two]) await ok(device.post(`${path}/notes`, { text: "Traición", revision: 0 }));
    site.dice.push(3);
    const roll = { sceneId, characterId: two.characterId, dice: "1d6", label: "Robar" };
    return {
      suspects: [await two.makes("roll-dice", { ...roll, audience: [] })],
      reveal: () => gm.does("write-post", post),
    };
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

  "an unidentified cypher": async ({ site, gm, one, two, sceneId }, pick) => {
    const { characterId } = one;
    const secrets = pick(
      { name: "Detonador", level: 2, text: "Estalla", occultic: false },
      { name: "Injerto", level: 7, text: "Cura", occultic: true },
    );
    const cypher = { ...secrets, kind: "cypher", appearance: "Un vial", identified: false, quantity: 4 } as const;
    const given = await gm.makes("add-items", { sceneId, characterId, items: [cypher] });
    const itemId = await firstItem(one);
    const undo = (entryId: string) => gm.does("void-action", { entryId, reason: "No era así" });
    if (pick(false, true)) await undo(await gm.makes("edit-item", { characterId, itemId, changes: { level: 9 } }));
    const changes = { appearance: "Un vial turbio", name: pick("Mecha", "Brote") };
    await undo(await gm.makes("edit-item", { characterId, itemId, changes }));

    await one.tries("propose-project", { sceneId, characterId, goal: { work: "repair", itemId } });
    await one.tries("remove-item", { characterId, itemId, quantity: 5 });
    await undo(await one.makes("remove-item", { characterId, itemId }));
    await undo(await one.makes("hand-over", { sceneId, characterId, toId: two.characterId, items: [{ itemId }] }));
    const targetIds = [await gm.makes("create-npc", { npc: npc({ level: 2 }) })];
    const weapon = { kind: "item", itemId, range: "short", damage: 1 } as const;
    site.dice.push(15);
    await undo(await one.makes("attack", { sceneId, characterId, attack: { weapon, targetIds }, commitment: {} }));
    const entryId = await one.makes("use-item", { sceneId, characterId, itemId });
    await undo(given);
    return { suspects: [itemId], reveal: () => gm.does("reveal-item", { entryId }) };
  },

  "an unidentified artifact's depletion": async ({ site, gm, one, sceneId }, pick) => {
    const { characterId } = one;
    const depletion = pick(null, { atMost: 1, sides: 20 });
    const items = [{ kind: "artifact", name: "Vara", level: 3, identified: false, depletion } as const];
    await gm.does("add-items", { characterId, items });
    const itemId = await firstItem(one);
    site.dice.push(...pick([], [11]));
    await one.does("use-item", { sceneId, characterId, itemId });
    return { reveal: () => gm.does("edit-item", { characterId, itemId, changes: { identified: true } }) };
  },

  "an unidentified material's level": async ({ gm, one, sceneId }, pick) => {
    const { characterId } = one;
    const supply = [{ kind: "material", name: "Mena", level: pick(1, 2), identified: false } as const];
    const goal = { work: "make", thing: { kind: "other", name: "Clavo", level: 1 } } as const;
    await gm.does("set-up-project", { sceneId, characterId, goal, supply });
    await one.tries("work-project", { decisionId: await one.owes("project"), commitment: {} });
    const itemId = await firstItem(one);
    return { reveal: () => gm.does("edit-item", { characterId, itemId, changes: { identified: true } }) };
  },

  "the GM's notes, and another's items, growth and work": async ({ site, gm, one, two, sceneId }, pick) => {
    const { characterId } = two;
    const reveal = () => two.does("remove-item", { sceneId, characterId, itemId });
    await gm.does("set-gm-notes", { characterId: one.characterId, gmNotes: pick("", "Miente") });
    await two.does("add-items", { characterId, items: [{ kind: "cypher", name: pick("Red", "Faro"), level: 1 }] });
    const itemId = await firstItem(two);
    if (pick(true, false)) return { suspects: [newId()], reveal };

    await two.does("edit-character", { characterId, changes: { xp: 9 } });
    await two.does("advance", { characterId, step: { kind: "effort" } });
    await gm.does("offer-benefit", { characterId, benefit: { name: "Un contacto", xp: 2 } });
    const goal = { work: "make", thing: { kind: "other", name: "Ganzúa", level: 2 } } as const;
    await gm.does("set-up-project", { sceneId, audience: [], characterId, goal, terms: { materials: [] } });
    site.dice.push(2);
    await two.does("work-project", { decisionId: await two.owes("project"), commitment: {} });
    await gm.does("pass-time", { characterIds: [characterId], moveClock: false });
    return { suspects: [await two.owes("project")], reveal };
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

/** Every word of the capitalised texts that a story's code holds, so that a new secret is searched for too. */
function wordsIn(story: Story): string[] {
  const texts = `${story}${JSON.stringify(ambush)}`.match(/"\p{Lu}[^"]*"/gu) ?? [];
  return [...new Set(wordsOf(texts.join(" ")))];
}

async function play(story: Story, game: "A" | "B") {
  const phone = await openPushService();
  const table = await openTable({ pushStandIn: phone.origin });
  const { player, testimony } = await witness(table, phone, wordsIn(story));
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
