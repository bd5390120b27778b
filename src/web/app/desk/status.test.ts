import { expect, test } from "vitest";
import { statusOf } from "./status.ts";

const drumo = { id: "drumo", memberId: "p4", sheet: null };
const fight = { id: "dock", fighters: [{ characterId: "drumo", escaped: false }] };
const owes = (kind, sceneId = "dock") => ({ kind, blocking: true, characterIds: ["drumo"], entry: { sceneId } });
const gmOwes = (kind) => ({ kind, blocking: true, characterIds: [], entry: { sceneId: "dock", characterId: "drumo" } });

test.each([
  ["defend", [owes("action"), owes("defence")]],
  ["answer", [owes("action"), owes("intrusion")]],
  ["answer", [owes("defence"), owes("intrusion")]],
  ["act", [owes("action")]],
  ["act", [owes("held"), owes("action")]],
  ["holding", [owes("held")]],
  ["forGm", [gmOwes("proposal")]],
  ["forGm", [owes("action"), gmOwes("lethal")]],
  ["waiting", [gmOwes("wait")]],
  ["ready", [owes("offer", "inn")]],
])("a fighter's row says %s (%#)", (standing, decisions) => {
  expect(statusOf({ decisions, members: [] }, drumo, fight)).toBe(standing);
});

test("outside a fight a row says nothing, unless its player is absent", () => {
  const members = (absent) => [{ id: "p4", absent }];
  expect(statusOf({ decisions: [], members: members(false) }, drumo, undefined)).toBeNull();
  expect(statusOf({ decisions: [], members: members(true) }, drumo, undefined)).toBe("absent");
});
