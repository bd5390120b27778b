import { expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import type { CommandInput, CommandName } from "../../contract/game/commands.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import type { Result } from "../../table/index.ts";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { checkBounds, weightOfState } from "./bounds.ts";

class Weighed extends Skirmish {
  override try<Name extends CommandName>(memberId: string, name: Name, input: CommandInput<Name>) {
    const before = this.state;
    const result = super.try(memberId, name, input);
    if ("code" in result) return result;
    const logged = Buffer.byteLength(JSON.stringify(result.events));
    const [was, is] = [before, result.state].map((state) => weightOfState(structuredClone(state)));
    expect(is.bytes - was.bytes).toBeLessThanOrEqual(2 * logged);
    expect(is.values - was.values).toBeLessThanOrEqual(logged / 2);
    return result;
  }
}

test("no command adds more to the state than its events leave room for", () => {
  const game = new Weighed().fight();
  game.attack("p1", {}, 15);
  game.npcTurn([game.claw("p2")]);
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  game.do("gm", "remove-npc", { npcId: game.foe });
});

test("a part that grows by small steps is refused at the first that takes it past its limit", () => {
  let { state } = new Skirmish();
  const part = (values: number) => ({ ...state, open: { card: Array(values).fill(0) as never } });
  const growTo = (values: number) => {
    const [before, result] = [state, { state: part(values), added: [] } as never as Result];
    state = result.state;
    return checkBounds(before, { cause: "roll-dice", memberId: "gm", key: null, result }, 0, 2_000)?.code;
  };
  for (let values = 1_000; values <= LIMITS.partValues; values += 1_000) expect(growTo(values)).toBeUndefined();
  expect(growTo(LIMITS.partValues + 1)).toBe("game-too-large");
  expect(growTo(LIMITS.partValues + 1)).toBeUndefined();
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
  expect(checkBounds(before, { cause: "void-action", memberId: "gm", key: null, result }, 0, 0)?.code).toBe("too-many");
});
