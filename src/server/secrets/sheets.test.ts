import { newId } from "../common/random.ts";
import { npc } from "../testkit/samples.ts";
import { type Member, offerTask } from "../testkit/table.ts";
import { testSecrets } from "./testkit/pairs.ts";

async function firstItem(member: Member): Promise<string> {
  const { view } = await member.game();
  return view.characters.find(({ id }) => id === member.characterId)?.items?.[0]?.id ?? "";
}

testSecrets({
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
});
