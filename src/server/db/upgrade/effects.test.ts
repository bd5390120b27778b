import { expect, test } from "vitest";
import { effects } from "./effects.ts";

const place = { sceneId: "scene", audience: "everyone" };
const influence = { kind: "step", label: "Ward", amount: -1 };
const modifier = { id: "m", influence, stat: "speed", lasts: "next-task", place };
const condition = { id: "c", kind: "pinned", turns: null, actions: null, note: "", helper: null, place };

const WARD = {
  id: "m",
  effect: { kind: "ease", amount: 1, label: "Ward", countsFor: { stat: "speed" } },
  lasts: { until: "roll", turns: null, actions: null },
  forRoller: true,
  place,
};
const PINNED = {
  id: "c",
  effect: { kind: "condition", name: "pinned", note: "", helper: null },
  lasts: { until: "attack", turns: null, actions: null },
  place,
};

test("a holder's modifiers and conditions become one list", () => {
  const npcs = { foe: { id: "foe", modifiers: [modifier], conditions: [condition] } };
  expect(effects.state?.({ characters: {}, npcs }).npcs).toEqual({ foe: { id: "foe", effects: [WARD, PINNED] } });
});

test("each old entry of the ledger becomes an effect's, also in an attack that waits on a card", () => {
  const applied = [
    { kind: "modifier-added", holderId: "foe", modifier },
    { kind: "modifier-spent", holderId: "foe", modifier },
    { kind: "condition-added", holderId: "foe", condition, windowId: "w" },
    { kind: "condition-ended", holderId: "foe", condition, windowId: "w" },
    { kind: "condition-counted", holderId: "foe", conditionId: "c", by: -1, windowId: "w" },
  ];
  const about = { kind: "effect", holderId: "foe" };
  expect(effects.entry?.({ kind: "deed", intents: [{ strike: { applied } }] }).intents[0].strike.applied).toEqual([
    { ...about, did: "start", held: WARD, windowId: null },
    { ...about, did: "end", held: WARD, windowId: null },
    { ...about, did: "start", held: PINNED, windowId: "w" },
    { ...about, did: "end", held: PINNED, windowId: "w" },
    { ...about, did: "count", effectId: "c", actions: 1, windowId: "w" },
  ]);
});
