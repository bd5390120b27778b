import type { Sheet } from "../../src/contract/characters/sheet.ts";
import type { CommandInput } from "../../src/contract/game/commands.ts";
import type { DecisionKind } from "../../src/contract/game/views.ts";
import { movesIn, story } from "../../src/server/moving/testkit/stories.ts";
import { linking, writePage } from "../../src/server/testkit/codex.ts";
import { npc, prose, sheet } from "../../src/server/testkit/samples.ts";
import { type Member, offerTask, openTable, type Table } from "../../src/server/testkit/table.ts";

type NpcAction = CommandInput<"npc-act">["actions"][number];

export const OPENING = "—¿Quién anda ahí? —preguntó el vigía.";

/** Plays a game up to where every kind of decision is open. Most have a character of their own, who does no more. */
export async function pauseGame(): Promise<Table> {
  const table = await openTable({ databaseUrl: undefined });
  await table.gm.does("change-settings", {
    settings: { name: "La salina", severalCharacters: true, attackEffects: true },
  });
  await table.gm.writes(table.sceneId, OPENING);
  for (const stage of [past, fights, tasks, upkeep, effects, turns]) await stage(table);
  return table;
}

/** No decision hangs on these, but they are stored apart from the rest. */
async function past({ gm, one, sceneId }: Table) {
  await movesIn(gm, { "vado.json": story("El vado", [1, 2]) });
  const part = await writePage(gm, "La cisterna");
  await gm.does("reveal-part", { ...part, sceneId, to: [one.characterId] });
  await gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: linking(part.pageId) });
}

async function recruit({ gm }: Table, player: Member, name: string, changes: Partial<Sheet> = {}) {
  const characterId = await player.makes("create-character", { sheet: sheet({ name, ...changes }) });
  await gm.does("review-character", { decisionId: await gm.owes("sheet-review"), verdict: "approved" });
  return characterId;
}

async function owedBy({ gm }: Table, characterId: string, kind: DecisionKind) {
  const { decisions } = (await gm.game()).view;
  return decisions.find((open) => open.kind === kind && open.characterIds.includes(characterId))?.id ?? "";
}

async function keepDie(table: Table, characterId: string) {
  await table.one.does("answer-reroll", { decisionId: await owedBy(table, characterId, "reroll"), answer: "keep" });
}

async function tasks(table: Table) {
  const { site, gm, one, two, sceneId } = table;
  const npcId = await gm.makes("create-npc", { npc: npc({ name: "Portón" }) });
  const push = { sceneId, npcId, title: "Empujar el portón", stat: "might", commitment: {} } as const;
  async function attempt(name: string, xp: number, die: number) {
    const characterId = await recruit(table, one, name, { xp });
    site.dice.push(die);
    await one.does("attempt-task", { ...push, characterId });
    return characterId;
  }

  const unlucky = await attempt("Brezna", 1, 3);
  await one.does("answer-reroll", { decisionId: await owedBy(table, unlucky, "reroll"), answer: "ask" });
  await attempt("Odrán", 0, 19);
  await keepDie(table, await attempt("Maelis", 1, 1));
  const holder = await recruit(table, one, "Tuvo");
  await one.does("attempt-task", { ...push, characterId: holder, team: { kind: "hold", for: "help" } });

  await offerTask(table);
  const { characterId } = two;
  await two.does("propose-task", { sceneId, characterId, title: "Leer la marea", stat: "intellect", commitment: {} });
  const intrusion = { teaser: "Algo cruje", text: "El suelo cede" };
  await gm.does("intrude", { sceneId, characterId, intrusion });
  await two.does("answer-intrusion", { decisionId: await two.owes("intrusion"), accept: true });
  await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion });
}

async function upkeep(table: Table) {
  const { site, gm, one, two, sceneId } = table;
  const characterId = await recruit(table, two, "Sabela", { xp: 5, pools: { might: 5, speed: 5, intellect: 5 } });
  site.dice.push(2);
  await two.does("recover", { sceneId, characterId, step: 0 });
  await gm.does("offer-benefit", { characterId, benefit: { name: "Una barca", xp: 2 } });

  const goal = (name: string) => ({ work: "make", thing: { kind: "other", name, level: 2 } }) as const;
  await two.does("propose-project", { sceneId, characterId, goal: goal("Un farol") });
  await gm.does("set-up-project", {
    sceneId,
    characterId,
    goal: goal("Un remo"),
    terms: { minutes: 60, materials: [] },
  });

  await one.does("create-character", { sheet: sheet({ name: "Ilun" }) });
  await gm.does("review-character", {
    decisionId: await gm.owes("sheet-review"),
    verdict: "returned",
    note: "¿Y su oficio?",
  });
  await two.does("create-character", { sheet: sheet({ name: "Garoa" }) });
}

async function effects(table: Table) {
  const { site, gm, one, sceneId } = table;
  const free = { cost: 0, pool: "intellect", eases: 0, text: "" } as const;
  const abilities: Sheet["abilities"] = [
    { ...free, name: "Maña del día", effects: [{ kind: "skill", amount: 1, choice: { of: "task", made: "daily" } }] },
    { ...free, name: "Otear", effects: [{ kind: "ask", when: "action", lasts: { for: "hours" } }] },
  ];
  const characterId = await recruit(table, one, "Uxía", { abilities, recoveries: 3 });
  await gm.does("place-effects", { holderId: null, label: "Buen comer", effects: [{ kind: "recovery", amount: 1 }] });
  site.dice.push(2);
  await one.does("recover", { sceneId, characterId, step: 3 });
  await one.does("use-ability", { sceneId, characterId, ability: "Otear" });
}

/** A scene that waits for a reply, and one that is the GM's to move on. The tasks have left her results to tell. */
async function turns({ gm, one }: Table) {
  for (const name of ["El mercado", "La posada"]) {
    const sceneId = await gm.makes("create-scene", { scene: { name } });
    const post = { speaker: { kind: "narrator" }, document: prose("¿Qué haces?") } as const;
    await gm.does("write-post", { sceneId, ...post, waitFor: [one.characterId] });
  }
  await one.does("pass-reply", { decisionId: await one.owes("reply") });
}

/** One at initiative, one that waits for the GM, one that she would play out, and one in the thick of a window. */
async function fights(table: Table) {
  const { site, gm, one, two } = table;
  async function begin(name: string, characterIds: string[]) {
    const sceneId = await gm.makes("create-scene", { scene: { name } });
    const npcId = await gm.makes("create-npc", { npc: npc({ health: 40, maxHealth: 40 }) });
    await gm.does("start-fight", { sceneId, characterIds, foes: { existing: [{ npcId, distance: "immediate" }] } });
    return { sceneId, npcId };
  }
  async function rollInitiative(player: Member, characterId: string, die: number) {
    site.dice.push(die);
    await player.does("roll-initiative", {
      decisionId: await owedBy(table, characterId, "initiative"),
      commitment: {},
    });
  }

  await begin("El puente", [await recruit(table, one, "Nuño")]);
  const late = await recruit(table, one, "Edra", { xp: 1 });
  await begin("La cisterna", [late]);
  await rollInitiative(one, late, 2);
  await keepDie(table, late);

  const winner = await recruit(table, one, "Iria");
  const { sceneId: wonId } = await begin("La atalaya", [winner]);
  await rollInitiative(one, winner, 16);
  await one.does("manoeuvre", { sceneId: wonId, characterId: winner, manoeuvre: { kind: "pass" } });
  const turn = (await gm.game()).view.decisions.find(
    ({ kind, entry }) => kind === "npc-turn" && entry.sceneId === wonId,
  );
  await gm.does("npc-turn", { decisionId: turn?.id ?? "" });
  await gm.does("propose-play-out", { sceneId: wonId });

  const party: string[] = [];
  for (const name of ["Anxo", "Belisa", "Cirro", "Dalia", "Eloi"]) party.push(await recruit(table, two, name));
  const [guard, waiter, striker, target, doomed] = party;
  const [hound, hawk] = [await gm.makes("create-npc", { npc: npc() }), await gm.makes("create-npc", { npc: npc() })];
  for (const npcId of [hound, hawk]) await gm.does("set-companion", { npcId, characterId: guard });
  const { sceneId, npcId } = await begin("El muelle", party);
  for (const characterId of party) await rollInitiative(two, characterId, 16);

  const attack = { weapon: { kind: "unarmed" as const }, targetIds: [npcId] };
  const ready = { attack, commitment: {} };
  await two.does("manoeuvre", { sceneId, characterId: guard, manoeuvre: { kind: "guard" } });
  await two.does("manoeuvre", {
    sceneId,
    characterId: waiter,
    manoeuvre: { kind: "wait", trigger: "Si se gira", ready },
  });
  site.dice.push(19);
  await two.does("attack", { sceneId, characterId: striker, ...ready });

  const claw = (characterId: string, details: Partial<Extract<NpcAction, { kind: "attack" }>> = {}) =>
    gm.does("npc-act", { sceneId, actions: [{ kind: "attack", npcId, characterIds: [characterId], ...details }] });
  await two.does("companion-act", { sceneId, npcId: hawk, deed: { kind: "task", title: "Otear el muelle" } });
  await claw(hound);
  await claw(target);
  await claw(doomed, { blow: { damage: 90 } });
  // No default kills, so the blow is withheld for the GM.
  site.dice.push(2);
  await gm.does("settle-decision", { decisionId: await owedBy(table, doomed, "defence") });
  await claw(target, { interceptorId: guard });
}
