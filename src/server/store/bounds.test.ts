import { expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { checkBounds, weightOfState } from "./bounds.ts";

class Weighed extends Skirmish {
  override try<Name extends CommandName>(memberId: string, name: Name, input: CommandInput<Name>) {
    const before = this.state;
    const result = super.try(memberId, name, input);
    if ("code" in result) return result;
    expect(checkBounds(before, { cause: name, memberId, key: null, result }, 0)).toBeNull();
    expect(weightOfState(result.state)).toEqual(weightOfState(structuredClone(result.state)));
    return result;
  }
}

test("the weight that follows from what each command touched is that of the whole state", () => {
  const game = new Weighed().fight();
  game.attack("p1", {}, 15);
  game.npcTurn([game.claw("p2")]);
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  game.do("gm", "remove-npc", { npcId: game.foe });
  expect(weightOfState(game.state).parts).toBe(8);
});

test("a correction brings back no more of a horde than a game has room for", () => {
  const game = new Skirmish();
  const foes = { groups: [{ npc: plainNpc("Rat", 1), count: 2, distance: "immediate" as const }] };
  const { sceneId } = game;
  game.dice(18).do("gm", "start-fight", { sceneId, characterIds: [game.hero], foes, opening: "rolled" });
  const [rat] = Object.values(game.state.npcs);
  const entryId = game.attack("p1", { targetIds: [rat.id] }, 15);
  game.do("gm", "end-fight", { sceneId });
  const crowd = Array.from({ length: LIMITS.npcs }, (_, index) => [`npc-${index}`, { ...rat, id: `npc-${index}` }]);
  const before = { ...game.state, npcs: Object.fromEntries(crowd) };
  game.state = before;
  const result = game.try("gm", "void-action", { entryId, reason: "Test" });
  if ("code" in result) throw new Error(result.code);
  expect(checkBounds(before, { cause: "void-action", memberId: "gm", key: null, result }, 0)?.code).toBe("too-many");
});
