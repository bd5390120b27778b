import { npc } from "../testkit/samples.ts";
import { offerTask } from "../testkit/table.ts";
import { AMBUSH, testSecrets } from "./testkit/pairs.ts";

testSecrets({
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
      commitment: { setAside: ["Trepar"], expected: { cost: 0, steps: 0, target: null } },
    });
    await one.does("answer-reroll", { decisionId: await one.owes("reroll"), answer: "keep" });
    await gm.does("rerate-task", { entryId, difficulty: pick(3, 5), circumstances: [], reason: "Me pasé" });
    await one.tries("retry-task", { entryId, commitment: {} });
    // The target that the player claims to expect is right in A only.
    await one.tries("retry-task", {
      entryId,
      commitment: { setAside: ["Trepar"], effort: 1, expected: { cost: 2, steps: -1, target: 6 } },
    });
    site.dice.push(9);
    return { reveal: () => one.does("retry-task", { entryId, commitment: { setAside: ["Trepar"], effort: 1 } }) };
  },

  "a secret modifier": async (table, pick) => {
    const rating = {
      disclosure: "open",
      circumstances: pick([], [{ label: "Maldición", steps: 2, secret: true }]),
    } as const;
    const expected = { cost: 0, steps: 0, target: 9 };
    table.site.dice.push(16, 10);
    await table.one.does("take-task", {
      ...(await offerTask(table, rating)),
      commitment: { setAside: ["Trepar"], expected },
    });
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

  "an intrusion's full text": async ({ gm, one, sceneId }, pick) => {
    const intrusion = { ...AMBUSH, text: pick("El suelo cede", "Una mano te agarra del tobillo") };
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
    const armed = pick(null, { ...AMBUSH, difficulty: null });
    const npcId = await gm.makes("create-npc", { npc: npc() });
    await gm.tries("edit-npc", { npcId, changes: { armed } });
    const { decisionId, characterId } = await offerTask(table, { armed });
    await one.does("pass-task", { decisionId, characterId });
    const take = await offerTask(table, { armed });
    await one.tries("take-task", { ...take, commitment: { effort: 2 } });
    site.dice.push(12);
    return { reveal: () => one.does("take-task", take) };
  },
});
