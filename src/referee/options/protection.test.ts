import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { protections } from "./protection.ts";

const hero = (table) => table.as("p1");

test.each([
  ["a plain attack", {}, () => {}, ["draw", "interpose"]],
  ["an area attack", { area: true }, () => {}, []],
  ["with the action spent", {}, (table) => table.manoeuvre("p1", { kind: "pass" }), ["draw"]],
  ["while stunned", {}, (table) => table.afflict(table.hero, "stunned"), []],
  [
    "from farther off",
    {},
    (table) => table.do("gm", "set-distance", { ...hero(table), npcId: table.foe, distance: "short" }),
    ["draw"],
  ],
])("team.draw, team.interpose: %s offers just what the table accepts", (_title, claw, change, expected) => {
  const attacked = () => {
    const table = new Skirmish().fight();
    change(table.npcTurn([table.claw("p2", claw)]));
    return table;
  };
  const view = attacked().view("p1");
  const mine = view.characters.filter(({ sheet }) => sheet);
  const offered = view.decisions.flatMap((decision) => protections(view, decision, mine)).flatMap(({ ways }) => ways);
  const accepted = Object.entries({ draw: "draw-attack", interpose: "interpose" }).flatMap(([way, command]) => {
    const table = attacked();
    return table.refusal("p1", command, table.protecting("p1", "p2")) ? [] : [way];
  });
  expect({ offered, accepted }).toEqual({ offered: expected, accepted: expected });
});
