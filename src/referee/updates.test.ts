import { expect, test } from "vitest";
import { Party } from "../table/testkit/party.ts";
import { applyUpdate, diffViews } from "./updates.ts";

test("a member who is marked absent sees so on an open page", () => {
  const party = new Party();
  const before = party.view("p1");
  party.do("gm", "mark-absent", { memberId: "p1", absent: true });
  expect(applyUpdate(before, diffViews(before, party.view("p1"))).me).toMatchObject({ id: "p1", absent: true });
});

test("an update holds what changed, however deep, and nothing else", () => {
  const party = new Party();
  const before = party.view("p1");
  expect(diffViews(before, party.view("p1"))).toEqual({});
  party.adjust({ gear: [{ name: "Rope", quantity: 1, note: "" }] });
  expect(diffViews(before, party.view("p1"))).toMatchObject({ characters: { put: [{ id: party.hero }], removed: [] } });
});
