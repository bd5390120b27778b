import { expect, test } from "vitest";
import type { CommandInput } from "../../../contract/game/commands.ts";
import { type Member, offerTask, openTable } from "../../../server/testkit/table.ts";
import { correctionLines } from "../../features/corrections/CorrectionCard.tsx";
import { headline } from "./kinds.ts";
import { wording } from "./testkit/wording.ts";
import { taskSteps } from "./working.ts";

type Rating = Partial<CommandInput<"offer-task">["rating"]>;

/** Plays a Might task of difficulty 3 at a real table, for a character with Might 15 and Edge 1. */
async function play(rating: Rating, commitment: CommandInput<"take-task">["commitment"], ...dice: number[]) {
  const table = await openTable();
  table.site.dice.push(...dice);
  const untrained = { characterId: table.one.characterId, changes: { skills: [] }, reason: "Sin habilidades" };
  if (!commitment?.skills) await table.gm.does("edit-character", untrained);
  await table.one.does("take-task", { ...(await offerTask(table, { disclosure: "open", ...rating })), commitment });
  const cardOf = async (member: Member) =>
    (await member.page(table.sceneId)).entries.find(({ kind }) => kind === "task");
  const read = async (member: Member) => {
    const card = await cardOf(member);
    const steps = taskSteps(card, member === table.gm, wording).map(
      ({ rule, struck, text, tone }) =>
        `${rule}: ${struck ? `~${struck}~ ` : ""}${text}${tone === "secret" ? " (violet)" : ""}`,
    );
    return [headline(card, wording), ...steps];
  };
  return { ...table, read, entryId: (await cardOf(table.gm)).id };
}

test("cost.edge: the cost shows its parts", async () => {
  const { one, read } = await play({ initialCost: 2 }, { effort: 1 }, 5);
  expect(await read(one)).toEqual([
    "Ysolt no lo consigue",
    "task.effort: Esfuerzo −1",
    "task.target: dificultad 3 → 2 · objetivo 6",
    "cost.initial: Coste inicial 2",
    "cost.edge: 4 de Vigor (2 + 3 − 1 de Ventaja)",
  ]);
});

test("roll.refund: a 20 strikes the cost", async () => {
  const { one, read } = await play({}, { effort: 1 }, 20);
  expect((await read(one)).slice(-2)).toEqual([
    "roll.refund: ~2 de Vigor (3 − 1 de Ventaja)~ el 20 lo devuelve",
    "roll.effect: Efecto mayor",
  ]);
});

test("task.impossible: the cost is struck, and not as a refund", async () => {
  const { one, read } = await play({ difficulty: 9 }, { effort: 1 });
  expect(await read(one)).toContain("task.impossible: ~2 de Vigor (3 − 1 de Ventaja)~ no se paga");
});

test("task.asset: what the cap cuts is struck, with the reason", async () => {
  const assets = { Cuerda: -1, Arnés: -2, Pico: -1 };
  const influences = Object.entries(assets).map(([label, amount]) => ({ kind: "asset" as const, label, amount }));
  const { one, read } = await play({}, { influences }, 10);
  expect((await read(one)).slice(0, 4)).toEqual([
    "Ysolt lo consigue",
    "task.asset: Cuerda, recurso −1",
    "task.asset: ~Arnés, recurso −2~ cuenta −1: los recursos reducen 2 como mucho",
    "task.asset: ~Pico, recurso −1~ los recursos reducen 2 como mucho",
  ]);
});

test("task.hint: all that the GM's card has over the player's is violet", async () => {
  const circumstances = [{ label: "Trampa", steps: 1, secret: true }];
  const { gm, one, read } = await play({ sealed: true, circumstances }, {}, 12);
  expect(await read(one)).toEqual(["Ysolt lo intenta", "task.hint: Resultado sellado"]);
  expect(await read(gm)).toEqual([
    "Ysolt lo intenta",
    "task.circumstance: Trampa +1 (violet)",
    "task.target: dificultad 3 → 4 · objetivo 12 (violet)",
    "task.hint: Sellado: éxito (violet)",
  ]);
});

test("a void says what came back, and what there was no room for", async () => {
  const { gm, one, entryId } = await play({ initialCost: 6 }, {}, 12);
  await gm.does("edit-character", { characterId: one.characterId, changes: { pools: { might: 13 } }, reason: "Cura" });
  const { update } = await gm.does("void-action", { entryId, reason: "Error" });
  expect(correctionLines(update.added[0], wording)).toEqual({
    changed: ["Ysolt · Vigor: 13 → 15"],
    missed: ["Ysolt no recupera 3 de Vigor: pasaría de su máximo"],
    secret: [],
  });
});

test.each([
  { disclosure: "open", sealed: false, told: 2 },
  { disclosure: "secret", sealed: false, told: 1 },
  { disclosure: "secret", sealed: true, told: 0 },
] as const)(
  "a re-rating sets apart what only the GM reads: $disclosure, sealed $sealed",
  async ({ told, ...terms }) => {
    const { gm, entryId } = await play(terms, {}, 12);
    const { update } = await gm.does("rerate-task", { entryId, difficulty: 2, circumstances: [], reason: "Error" });
    const lines = ["El resultado no cambia: éxito", "La dificultad pasa de 3 a 2"];
    const { changed, secret } = correctionLines(update.added[0], wording);
    expect(changed.sort()).toEqual(lines.slice(0, told));
    expect(secret.sort()).toEqual(lines.slice(told));
  },
);
