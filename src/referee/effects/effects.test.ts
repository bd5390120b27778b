import { expect, test } from "vitest";
import { RunningEffect } from "../../contract/effects/effect.ts";
import type { Lasting } from "../../contract/effects/shorthand.ts";
import { isSpentBy, whatBears } from "./bearing.ts";
import { allAfter, type Beat } from "./running.ts";
import { asLasting, fromAffliction, fromCondition, fromLasting, type Timed } from "./shorthand.ts";

const running = (timed: Timed) => RunningEffect.parse({ id: "e", ...timed });
const ROPE: Lasting = { influence: { kind: "asset", label: "Rope", amount: -1 }, stat: "might", lasts: "next-task" };

test.each([
  ["step", -2, "ease", 2],
  ["step", 1, "ease", -1],
  ["asset", -2, "asset", 2],
  ["bonus", -1, "bonus", -1],
] as const)("a %s of %i is an effect of kind %s and amount %i, and comes back the same", (kind, amount, is, size) => {
  const lasting = { ...ROPE, influence: { kind, label: "Rope", amount } };
  const held = running(fromLasting(lasting));
  expect(held.effect).toMatchObject({ kind: is, amount: size });
  expect(asLasting(held)).toEqual(lasting);
  expect(whatBears([held], { part: "action", stat: "might" })).toMatchObject([{ kind, amount, source: "Rope" }]);
});

test("fight.area: what is good for one roll is spent by one of its stat, and never by an area attack", () => {
  const rope = running(fromLasting(ROPE));
  expect(isSpentBy(rope, { part: "against", stat: "might" })).toBe(true);
  expect(isSpentBy(rope, { part: "against", stat: "speed" })).toBe(false);
  expect(isSpentBy(rope, { part: "area", stat: "might" })).toBe(false);
});

test("damage.condition: two dazes count as one, and after their action hinder only defences and reactions", () => {
  const dazed = running(fromAffliction({ kind: "dazed", rounds: 1 }, "pc"));
  const steps = (effects: RunningEffect[]) =>
    (["action", "defence", "reaction"] as const).map((part) =>
      whatBears(effects, { part, stat: "speed" }).map(({ amount }) => amount),
    );
  expect(steps([dazed, dazed])).toEqual([[1], [1], [1]]);
  expect(steps(allAfter([dazed], "counted-in-fight"))).toEqual([[], [1], [1]]);
  expect(allAfter([dazed], "counted-outside-fight")).toEqual([]);
});

test.each<[string, Timed, Beat[]]>([
  ["a guard", fromCondition("guard"), ["action", "attack", "fight-end"]],
  ["being pinned", fromCondition("pinned"), ["attack", "fight-end"]],
  ["help", fromCondition("helped"), ["fight-end"]],
  ["a stun that the GM must lift", fromAffliction({ kind: "stunned", rounds: null }, "pc"), []],
  ["a lasting modifier", fromLasting(ROPE), []],
])("%s ends at its own beats only", (_, timed, ending) => {
  const beats: Beat[] = ["npc-turn", "action", "attack", "counted-in-fight", "counted-outside-fight", "fight-end"];
  expect(beats.filter((beat) => allAfter([running(timed)], beat).length === 0)).toEqual(ending);
});
