import { expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";

const ward = { name: "Ward", text: "", cost: 1, pool: "intellect", eases: 0 } as const;
const task = { title: "Trip", stat: "might", commitment: {} };

/** What each command needs besides its character and the action's id. */
const BODIES = {
  "attempt-task": (game) => ({ ...task, npcId: game.foe }),
  "propose-task": () => task,
  "retry-task": (game) => ({ entryId: game.card("p1", "task").id, commitment: { effort: 1 } }),
  "take-task": (game) => ({ ...game.offer(), commitment: {} }),
  "use-ability": () => ({ ability: "Ward" }),
  "use-item": (game) => ({ itemId: game.state.characters[game.hero].items[0].id }),
  "hand-over": (game) => ({ toId: game.ally, money: 1 }),
};

test.each(Object.keys(BODIES))(
  "fight.initiative: %s from last round's page does not spend this round's action",
  (name) => {
    const game = new Skirmish({ abilities: [ward], money: 1 }).fight();
    game.do("gm", "add-items", { characterId: game.hero, items: [{ kind: "oddity", name: "Bell", level: 1 }] });
    const stale = game.decision("p1", "action");
    game.task({}, {}, 2);
    game.npcTurn();
    const body = { ...game.as("p1"), ...BODIES[name](game) };
    const naming = (id) => ({ ...body, [name === "take-task" ? "actionId" : "decisionId"]: id });
    expect(game.refusal("p1", name, naming(stale))).toBe("no-action-left");
    game.anyDie = () => 15;
    game.do("p1", name, naming(game.decision("p1", "action")));
    expect(game.owed("p1")).toEqual([]);
  },
);
