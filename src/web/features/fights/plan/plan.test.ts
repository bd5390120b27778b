import { expect, test } from "vitest";
import { actionFaults, plainAttack } from "../npc-actions/actions.ts";
import { otherRefusals, refusalsOf, without } from "../turn/parts.ts";
import { NO_PLAN, partsOf } from "./plan.ts";
import { withFoes } from "./with-foes.ts";

const actions = Array.from({ length: 11 }, (_, index) => plainAttack(`r${index}`, ["oskil"]));
const plan = { ...NO_PLAN, actions };
const fallen = { code: "target-fallen", field: "actions.10.characterIds" };
const refused = { plan, problems: [fallen, { code: "too-long", field: "post.note" }] };
const marked = (current) => partsOf(current).filter((part) => refusalsOf(part, refused).length > 0);

test("a refusal lands on its own chip and on no other", () => {
  expect(marked(plan).map(({ value }) => value.npcId)).toEqual(["r10"]);
  expect(otherRefusals(refused)).toEqual([{ code: "too-long", field: "note" }]);
});

test("a refusal follows its chip when an earlier one is removed", () => {
  const [part] = marked(without(plan, partsOf(plan)[0]));
  expect(part.value.npcId).toBe("r10");
  expect(refusalsOf(part, refused)).toEqual([{ ...fallen, field: "actions.9.characterIds" }]);
});

test("a refusal goes once its chip is changed", () => {
  expect(marked({ ...plan, actions: actions.with(10, plainAttack("r10", ["drumo"])) })).toEqual([]);
});

test("damage that is no number is not taken for the NPC's own", () => {
  const [attack] = actions;
  expect(actionFaults("actions.0", attack)).toEqual([]);
  expect(actionFaults("actions.0", { ...attack, blow: { ...attack.blow, damage: Number.NaN } })).toEqual([
    { code: "not-a-whole-number", field: "actions.0.blow.damage" },
  ]);
});

test("the actions of new foes follow their group, and go with those who no longer come", () => {
  const [rats, bats] = ["Rat", "Bat"].map((name) => ({ npc: { name }, count: 2 }));
  const foes = (...groups) => ({ existing: [], groups });
  const ids = ["old", "new-0-0", "new-1-0", "new-1-1"];
  const both = { ...NO_PLAN, foes: foes(rats, bats), actions: ids.map((id) => plainAttack(id, [`at ${id}`])) };
  const acting = (changed) => changed.actions.map(({ npcId, characterIds }) => `${npcId} ${characterIds}`);
  expect(acting(without(both, partsOf(both)[0]))).toEqual(["old at old", "new-0-0 at new-1-0", "new-0-1 at new-1-1"]);
  expect(acting(withFoes(both, foes({ ...bats, count: 1 })))).toEqual(["old at old", "new-0-0 at new-1-0"]);
  expect(withFoes(both, foes(rats, { ...bats, npc: { name: "Owl" } })).actions).toEqual(both.actions);
});
