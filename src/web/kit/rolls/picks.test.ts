import { expect, test } from "vitest";
import { commitmentOf, firstPicks, withEffort } from "./picks.ts";
import { climber } from "./testkit/sheet.ts";

const sheet = climber();
const unsent = { halfSpeed: false, useHelp: true, emptyPool: false, expected: null };

test("task.skill: what plainly applies is claimed, an inability too", () => {
  const picks = firstPicks(sheet, {});
  expect(commitmentOf(sheet, ["Trepar"], picks).skills).toEqual(["Trepar"]);
  expect(commitmentOf(sheet, ["Persuasión"], picks).skills).toEqual(["Persuasión"]);
});

test("a skill that was set aside stays so, and one that was ticked outlasts a change of title", () => {
  const picks = { ...firstPicks(sheet, {}), skills: ["Persuasión"], setAside: ["Trepar"] };
  expect(commitmentOf(sheet, ["Trepar"], picks)).toMatchObject({ skills: ["Persuasión"], setAside: ["Trepar"] });
});

test("a returned proposal starts as it was sent, whatever its title names", () => {
  const sent = {
    skills: ["Persuasión"],
    ability: null,
    moves: [{ from: "ability", key: "Impulso" }],
    ticked: ["de noche"],
    setAside: ["Trepar"],
    influences: [
      { kind: "bonus", label: "Viento", amount: 1 },
      { kind: "asset", label: "Cuerda", amount: -1 },
    ],
    effort: 1,
    halfSpeed: true,
  };
  const picks = firstPicks(sheet, sent);
  expect(picks.gear).toEqual(["Cuerda"]);
  expect(commitmentOf(sheet, ["Trepar"], picks)).toEqual({ ...unsent, ...sent });
});

test("what has left the sheet is no longer claimed", () => {
  const picks = { ...firstPicks(sheet, { skills: ["Trepar"], effort: 2 }), gear: ["Cuerda"] };
  const poorer = climber({ skills: [], abilities: [], gear: [{ name: "Cuerda", quantity: 0, note: "" }] });
  expect(commitmentOf(poorer, [], picks)).toEqual({ skills: [], ability: null, influences: [], effort: 1, ...unsent });
});

test("fight.effort-damage: a level for one use is taken from the other only past the limit", () => {
  const easing = firstPicks(sheet, { effort: 2 });
  expect(withEffort(easing, "damageEffort", 1, 3)).toMatchObject({ effort: 2, damageEffort: 1 });
  expect(withEffort(easing, "damageEffort", 2, 3)).toMatchObject({ effort: 1, damageEffort: 2 });
});

test.each([
  [null, true],
  [{ kind: "hold", for: "help" }, true],
  [{ kind: "hold", for: "pincer" }, false],
  [{ kind: "covering-fire" }, false],
])("team.one-at-a-time: with %j, help is used: %s", (team, used) => {
  expect(commitmentOf(sheet, [], firstPicks(sheet, { team })).useHelp).toBe(used);
});
