import { randomUUID } from "node:crypto";
import type { GameView } from "../../src/contract/game/views.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { paragraph, playerOf, prose } from "./action.ts";
import type { GameApi } from "./client.ts";
import { clearToDos } from "./stage.ts";
import { timed } from "./timing.ts";

const MINIONS = 8;
/** Nobody falls, so that every round is as much work. */
const TOUGH = { health: 500, maxHealth: 500, damage: 1, known: true };

type Decision = GameView["decisions"][number];

export interface HordeFight {
  /** The GM's turn, in which every foe attacks; each defence; and each player's attack. Gives the time of those commands. */
  playRound(): Promise<number>;
  end(): Promise<unknown>;
}

/** A boss and its minions against the four characters, in the live scene. */
export async function startHordeFight(api: GameApi): Promise<HordeFight> {
  const { sceneId, people } = api.table;
  const characterIds = people.flatMap(({ characterId }) => characterId ?? []);
  const { characters } = await api.view();
  const groups = [
    { npc: { ...plainNpc("Matriarca", 5), ...TOUGH }, count: 1, distance: "immediate" as const },
    { npc: { ...plainNpc("Cría", 2), ...TOUGH }, count: MINIONS, distance: "immediate" as const },
  ];
  await api.does("start-fight", { sceneId, characterIds, foes: { groups }, opening: "rolled" });
  const foes = (await api.view()).fights.flatMap((fight) => fight.foes.map(({ npcId }) => npcId));
  const owed = async (kind: Decision["kind"]): Promise<Decision[]> =>
    (await api.view()).decisions.filter((decision) => decision.kind === kind);

  /** Has the players answer every decision of a kind, and gives the time that their commands took. */
  async function answer(kind: "defence" | "action" | "reroll" | "attack-effect"): Promise<number> {
    const decisions = await owed(kind);
    return timed(async () => {
      for (const { id: decisionId, characterIds: asked } of decisions) {
        const seat = characterIds.indexOf(asked[0] ?? "");
        const by = playerOf(api.table, seat);
        const attack = { weapon: { kind: "unarmed" as const }, targetIds: foes.slice(seat, seat + 1) };
        const { characterId } = by;
        if (kind === "defence") await api.does("defend", { decisionId, commitment: {} }, by);
        else if (kind === "reroll") await api.does("answer-reroll", { decisionId, answer: "keep" }, by);
        else if (kind === "attack-effect") await api.does("answer-attack-effect", { decisionId, effect: false }, by);
        else await api.does("attack", { sceneId, characterId, attack, commitment: {}, narration: prose() }, by);
      }
    });
  }

  async function attackBack(): Promise<number> {
    return (await answer("action")) + (await answer("reroll")) + (await answer("attack-effect"));
  }

  async function tidy(): Promise<void> {
    await clearToDos(api);
    for (const { id: characterId, sheet } of characters) {
      if (!sheet) continue;
      const changes = { pools: sheet.maxPools, track: "hale" as const, notes: randomUUID() };
      await api.does("edit-character", { characterId, changes, reason: "Segundo aliento" });
    }
  }

  // Whoever won the initiative.
  await attackBack();
  await tidy();
  return {
    async playRound() {
      const [turn] = await owed("npc-turn");
      if (!turn) throw new Error("The horde's turn has not come");
      const actions = foes.map((npcId, index) => ({
        kind: "attack" as const,
        npcId,
        characterIds: [playerOf(api.table, index).characterId],
      }));
      const post = { speaker: { kind: "narrator" as const }, document: paragraph() };
      const horde = await timed(() => api.does("npc-turn", { decisionId: turn.id, post, actions }));
      const elapsed = horde + (await answer("defence")) + (await answer("reroll")) + (await attackBack());
      await tidy();
      return elapsed;
    },
    end: () => api.does("end-fight", { sceneId }),
  };
}
