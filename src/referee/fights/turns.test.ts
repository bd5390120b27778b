import { expect, test } from "vitest";
import { NpcAction } from "../../contract/fights/fight.ts";
import { repeatTurn, spreadOver } from "./turns.ts";

const attack = (npcId: string, characterIds: string[], rest = {}) =>
  NpcAction.parse({ kind: "attack", npcId, characterIds, ...rest });
const horde = (...ids: string[]) => ids.map((id) => attack(id, ["ana"], { spread: true }));
const aims = (actions: NpcAction[]) => actions.map((each) => `${each.npcId} ${each.characterIds ?? each.targetId}`);

test("spread attacks go to those with the fewest coming, and an area takes in everyone", () => {
  const turn = [
    ...horde("r1", "r2", "r3"),
    attack("boss", ["ana"]),
    attack("fog", ["ana"], { spread: true, area: true }),
  ];
  expect(aims(spreadOver(turn, ["ana", "bo", "cy"]))).toEqual([
    "r1 bo",
    "r2 cy",
    "r3 ana",
    "boss ana",
    "fog ana,bo,cy",
  ]);
  expect(spreadOver(horde("r1"), [])).toEqual([]);
});

test("a repeated turn leaves out the fallen and what happens once, and finds new targets for those who lost theirs", () => {
  const last = [
    attack("boss", ["ana", "bo"], { surprise: "hits", interceptorId: "cy" }),
    attack("archer", ["ana"]),
    ...horde("r1", "r2", "r3"),
    NpcAction.parse({ kind: "move", npcId: "boss", distance: "short" }),
    NpcAction.parse({ kind: "clash", npcId: "guard", targetId: "r2" }),
    NpcAction.parse({ kind: "clash", npcId: "guard", targetId: "r1" }),
  ];
  const standingIds = ["boss", "archer", "r1", "r3", "guard"];
  const npcs = standingIds.map((id) => ({ id, groupId: undefined, side: "foes", stands: true }));
  const again = repeatTurn(last, { actorIds: standingIds, npcs, targetIds: ["bo", "cy"] });
  expect(aims(again)).toEqual(["boss bo", "archer cy", "r1 bo", "r3 cy", "guard r1"]);
  expect(again[0]).toMatchObject({ surprise: null, interceptorId: null });
});

test("an ally whose rival has fallen turns on another of its group, but not on one that has changed sides", () => {
  const rat = (id: string, stands: boolean, side = "foes") => ({ id, groupId: "rats", side, stands });
  const last = [NpcAction.parse({ kind: "clash", npcId: "guard", targetId: "r1", winnerId: "r1" })];
  const again = (...npcs: ReturnType<typeof rat>[]) => repeatTurn(last, { actorIds: ["guard"], targetIds: [], npcs });
  expect(again(rat("r1", false), rat("r2", true, "party"), rat("r3", true))).toMatchObject([
    { targetId: "r3", winnerId: "r3" },
  ]);
  expect(again(rat("r1", false), rat("r2", false))).toEqual([]);
});
