import { expect, test } from "vitest";
import type { CharacterView, DecisionView, Update } from "../contract/game/views.ts";
import { Party } from "../table/testkit/party.ts";
import { abridge, expand } from "./compact-updates.ts";

// The simulation takes every update of its games there and back.

const party = new Party();
const hero = party.view("p1").characters.find(({ id }) => id === party.hero) as CharacterView;
const putting = (character: CharacterView): Update => ({ characters: { put: [character], removed: [] } });

test("of a character, only the fields that changed are sent", () => {
  const now = { ...hero, extraRecoveriesLeft: 1, sheet: { ...hero.sheet, xp: 9 } } as CharacterView;
  const compact = abridge(putting(now), [hero]);
  expect(compact).toEqual({ amended: [{ id: hero.id, extraRecoveriesLeft: 1, sheet: { xp: 9 } }] });
  expect(expand(compact, [hero])).toEqual(putting(now));
});

test("one that is new, loses a field or comes with a sheet is sent whole", () => {
  for (const had of [[], [{ ...hero, extraRecoveriesLeft: 1 }], [{ ...hero, sheet: null }]])
    expect(abridge(putting(hero), had)).toEqual(putting(hero));
});

test("a decision names its card only if the update holds it just so", () => {
  const card = { id: "card", kind: "note", text: "Whole" } as never;
  const hanging = (entry: unknown): Update => ({
    added: [card],
    decisions: { put: [{ id: "decision", entry } as DecisionView], removed: [] },
  });
  expect(abridge(hanging(card), [])).toEqual(hanging("card"));
  expect(expand(hanging("card"), [])).toEqual(hanging(card));
  const excerpt = hanging({ id: "card", kind: "note", text: "Cut" });
  expect(abridge(excerpt, [])).toEqual(excerpt);
});
