import { expect, test } from "vitest";
import type { GameView } from "../../contract/game/views.ts";
import { owedInGames } from "./overview.ts";
import { visitFor, wayIn, wayTo } from "./ways.ts";

const decision = (id: string, rest = {}) => ({
  id,
  mine: true,
  blocking: true,
  deadline: null,
  entry: { id: "card", kind: "offer", sceneId: "quay", at: 0 },
  ...rest,
});

const game = (decisions: object[], pausedAt: number | null = null) =>
  ({
    id: "g",
    logId: "log",
    header: { pausedAt },
    scenes: [{ id: "chat" }, { id: "quay" }],
    fights: [],
    decisions,
  }) as GameView;

test("what holds a table up comes first, soonest first, across games", () => {
  const views = [
    game([
      decision("gift", { blocking: false }),
      decision("held", { kind: "held" }),
      decision("late", { deadline: 9 }),
      decision("theirs", { mine: false }),
    ]),
    game([decision("paused", { deadline: 2 })], 1),
    game([decision("soon", { deadline: 5 })]),
  ];
  expect(owedInGames(views).map((owed) => owed.decision.id)).toEqual(["soon", "late", "paused", "gift"]);
});

test.each([
  [{ log: 4, quay: 1 }, "/games/g/scenes/quay"],
  [{ log: 4 }, "/games/g/scenes/log"],
  [{}, "/games/g"],
])("with %j unread, a game's card leads to %s", (unread, address) => {
  expect(wayIn({ view: game([]), unread })).toBe(address);
});

test.each([
  [{ id: "card", kind: "offer", sceneId: "quay" }, "/games/g/scenes/quay?entry=card"],
  [{ id: "card", kind: "offer", sceneId: "left" }, "/games/g"],
  [{ id: "card", kind: "review", sceneId: "log", character: { id: "oskil" } }, "/games/g/characters/oskil"],
])("a decision on %j is answered at %s", (entry, address) => {
  expect(owedInGames([game([decision("d", { entry })])]).map(wayTo)).toEqual([address]);
});

test.each([
  ["defence", { quay: 2 }, "/games/g/scenes/quay"],
  ["defence", { chat: 2 }, "/games/g/scenes/quay?entry=card"],
  ["proposal", { quay: 2 }, "/games/g/scenes/quay?entry=card"],
])("a visit for a %s with %j unread begins at %s", (kind, unread, address) => {
  expect(owedInGames([game([decision("d", { kind })])]).map((owed) => visitFor(owed, unread))).toEqual([address]);
});

test("all that a character owes in a fight is one item, in the order of play", () => {
  const owes = (kind: string, characterId: string) =>
    decision(`${characterId} ${kind}`, { kind, characterIds: [characterId] });
  const decisions = [owes("action", "ilda"), owes("action", "ysolt"), owes("gift", "ilda"), owes("defence", "ilda")];
  const fights = [{ id: "quay", fighters: [{ characterId: "ilda" }, { characterId: "ysolt" }] }];
  const owed = owedInGames([{ ...game(decisions), fights } as GameView]);
  expect(owed.map(({ decision, rest }) => [decision, ...rest].map(({ id }) => id))).toEqual([
    ["ysolt action"],
    ["ilda gift"],
    ["ilda defence", "ilda action"],
  ]);
});
