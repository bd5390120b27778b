import { expect, test } from "vitest";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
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
