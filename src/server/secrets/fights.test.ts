import { newId } from "../common/random.ts";
import { npc } from "../testkit/samples.ts";
import type { Member, Table } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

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

testSecrets({
  "a prepared encounter": async ({ gm, one, sceneId }, pick) => {
    const group = { npc: npc({ name: pick("Lobo", "Oso") }), count: pick(2, 5), distance: "short" as const };
    const encounter = { name: pick("Manada", "Cueva"), notes: pick("Al alba", ""), foes: { groups: [group] } };
    const encounterId = await gm.makes("save-encounter", { encounter });
    await one.tries("remove-encounter", { encounterId });
    const start = { sceneId, characterIds: [one.characterId], foes: encounter.foes, encounterId };
    return { suspects: [encounterId], reveal: () => gm.does("start-fight", start) };
  },

  "a creature's attacks and traits": async (table, pick) => {
    const { gm, one, sceneId } = table;
    const poison = { kind: "harm" as const, amount: pick(1, 2), eachRound: true, lasts: { for: "minutes" as const } };
    const details = {
      ...npc({ health: 9, maxHealth: 12 }),
      attacks: [{ name: pick("Mordisco", "Aguijón"), blow: { effects: [poison] } }],
      traits: pick([{ kind: "heal" as const, amount: 2, eachRound: true }], []),
    };
    const npcId = await gm.makes("create-npc", { npc: details });
    const fight = await duel(table, one, npcId);
    await fight.punches(16);
    const bite = { kind: "attack" as const, npcId, characterIds: [one.characterId], blow: { effects: [poison] } };
    await gm.does("npc-turn", { decisionId: await gm.owes("npc-turn"), actions: [bite] });
    await fight.defends(16);
    return { reveal: () => gm.does("npc-act", { sceneId, actions: [{ ...bite, surprise: "hits" }] }) };
  },

  "why another's defences stopped": async (table, pick) => {
    const { site, gm, two, sceneId } = table;
    const npcId = await gm.makes("create-npc", { npc: npc() });
    const attack = { kind: "attack" as const, npcId, characterIds: [two.characterId] };
    await gm.does("npc-act", { sceneId, actions: [attack, attack] });
    const [first, second] = (await two.game()).view.decisions.map(({ id }) => id);
    // Both games roll the first alone: A stops short of the second, which its Pool cannot pay.
    const dear = { decisionId: second, commitment: { effort: 1 } };
    await gm.does("edit-character", {
      characterId: two.characterId,
      changes: { pools: { might: 5, speed: 1, intellect: 5 } },
      reason: "Cansancio",
    });
    site.dice.push(16);
    await two.does("defend-all", { defences: [{ decisionId: first, commitment: {} }, ...pick([dear], [])] });
    return { reveal: () => gm.writes(sceneId, pick("Jadea", "Duda")) };
  },

  "whom playing out a fight would bring down": async (table, pick) => {
    const { gm, one, two, sceneId } = table;
    const npcId = await gm.makes("create-npc", { npc: npc() });
    const characterIds = [one.characterId, two.characterId];
    const foes = { existing: [{ npcId, distance: "immediate" as const }] };
    await gm.does("start-fight", { sceneId, characterIds, foes, opening: "ambush" });
    const actions = characterIds.map((id, index) => ({
      kind: "attack" as const,
      npcId,
      characterIds: [id],
      blow: { damage: index === pick(0, 1) ? 90 : 1 },
    }));
    await gm.does("npc-turn", { decisionId: await gm.owes("npc-turn"), actions });
    await gm.does("propose-play-out", { sceneId });
    for (const player of [one, two])
      await player.does("answer-play-out", { decisionId: await player.owes("play-out"), agree: true });
    return { reveal: async () => one.does("defend", { decisionId: await one.owes("defence"), commitment: null }) };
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

  "a foe's health, when a correction plays later hits again": async (table, pick) => {
    const { gm, one, sceneId } = table;
    // The second punch takes 1 point in A and 2 in B, and fells it in both.
    const npcId = await gm.makes("create-npc", { npc: npc({ health: pick(3, 4), maxHealth: 9 }) });
    const fight = await duel(table, one, npcId);
    const entryId = await fight.punches(12);
    await gm.does("grant", { sceneId, characterId: one.characterId, what: "action" });
    await fight.punches(12);
    await gm.does("void-action", { entryId, reason: "Aún no" });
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
});
