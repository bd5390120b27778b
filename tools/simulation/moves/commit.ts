import type { Audience } from "../../../src/contract/common/primitives.ts";
import type { Commitment, Team } from "../../../src/contract/rolls/task.ts";
import { sourcesOf } from "../../../src/referee/effects/sources.ts";
import { actionRefusal, participantOf } from "../../../src/referee/options/action.ts";
import { alliesToCome } from "../../../src/referee/options/holding.ts";
import { scenesOpenTo } from "../../../src/referee/options/scenes.ts";
import { expectation, NO_COMMITMENT, planAttempt } from "../../../src/referee/rolls/attempt.ts";
import { broughtTo } from "../../../src/referee/rolls/claims.ts";
import { frameRoll, isOwnAction } from "../../../src/referee/rolls/frame.ts";
import { movesFor } from "../../../src/referee/rolls/offers.ts";
import { isHopeless } from "../../../src/referee/rolls/project.ts";
import type { Frame, Roll, Roller } from "../../../src/referee/rolls/roll.ts";
import { allowsTeamwork, holdsIn } from "../../../src/referee/rolls/teamwork.ts";
import type { Chance } from "../model/chance.ts";
import { influence, WORDS } from "./samples.ts";

interface Committed {
  readonly commitment: Commitment;
  readonly team: Team | null;
}

interface Manner {
  readonly audience?: Audience;
  /** By default, whatever a character sets out to do takes their action. */
  readonly takesAction?: boolean;
  /** A retry mostly has the Effort that it needs. */
  readonly leastEffort?: number;
}

/**
 * Commits to a roll as a form does. What the options and the preview allow is sent with `expected`, and the table must
 * then accept it. What they refuse is mostly dropped, and at times sent all the same.
 */
export function commit(chance: Chance, roller: Roller, roll: Roll, manner: Manner = {}): Committed | null {
  const { view, sceneId, character } = roller;
  const { audience, takesAction = true, leastEffort = 0 } = manner;
  const any = anyCommitment(chance, roller);
  const frame = frameRoll(roller, roll);
  const effort = chance.maybe(0.8) ? Math.max(any.effort, leastEffort) : any.effort;
  const commitment = { ...any, effort, ...("code" in frame ? {} : anyEffects(chance, roller, frame)) };
  const present = scenesOpenTo(view.scenes, character.id).some(({ id }) => id === sceneId);
  const barred = takesAction && actionRefusal(participantOf(view, sceneId, character));
  if ("code" in frame || !present || (barred && isOwnAction(frame)))
    return chance.maybe(0.05) ? { commitment, team: null } : null;

  const team = allowsTeamwork(frame) ? anyTeam(chance, roller, frame) : null;
  const plan = planAttempt(roller, frame, commitment, team);
  if (
    "code" in plan ||
    (plan.teamwork.holds ? alliesToCome(roller, audience).length === 0 : isHopeless({ frame, plan }))
  )
    return chance.maybe(0.08) ? { commitment, team } : null;
  const emptyPool = plan.empties.length > 0;
  if (emptyPool && chance.maybe(0.15)) return { commitment, team };
  // No preview can tell the steps that are left to dice.
  const expected = plan.brought.undrawn.length > 0 ? null : expectation(plan, frame);
  return { commitment: { ...commitment, emptyPool, expected }, team };
}

export function anyCommitment(chance: Chance, { character: { sheet, conditions } }: Roller): Commitment {
  return {
    skills: chance.some(0.12, sheet.skills).map(({ name }) => name),
    ability: chance.perhaps(0.15, sheet.abilities)?.name ?? null,
    influences: chance.maybe(0.15) ? [influence(chance)] : [],
    effort: chance.maybe(0.35) ? chance.between(1, sheet.effort + 1) : 0,
    halfSpeed: chance.maybe(0.5),
    useHelp: chance.maybe(0.9),
    claimedHelp: chance
      .some(
        0.5,
        conditions.filter(({ kind }) => kind === "helped"),
      )
      .map(({ id }) => id),
    emptyPool: false,
    expected: null,
  };
}

/** Mostly the moves, ticks and set-asides that a form would offer, and at times a move that it would not. */
function anyEffects(chance: Chance, roller: Roller, frame: Frame): Pick<Commitment, "moves" | "ticked" | "setAside"> {
  const { character } = roller;
  const offered = movesFor(character, frame).filter(({ doubtful }) => !doubtful);
  const sources = [
    ...chance.some(0.4, offered).map(({ source }) => source),
    ...chance.some(0.01, sourcesOf(character)),
  ];
  const chosen = { weapon: frame.terms.title || WORDS, task: frame.terms.title || WORDS, stat: frame.terms.stat };
  const moves = sources.flatMap(({ kind: from, key }) => (from === "running" ? [] : [{ from, key, chosen }]));
  const brought = broughtTo(roller, frame, { ...NO_COMMITMENT, moves });
  if ("code" in brought) return { moves };
  return {
    moves,
    ticked: chance.some(0.4, brought.ticks).map(({ word }) => word),
    setAside: chance.some(0.1, brought.given).flatMap(({ effect }) => effect.label || []),
  };
}

function anyTeam(chance: Chance, roller: Roller, { attack }: Frame): Team | null {
  const joinable = holdsIn(roller).filter((held) => held.for === "complement" || held.for === "pincer");
  const held = chance.perhaps(0.8, joinable);
  if (held) return { kind: "join", heldId: held.id };
  if (attack?.ranged && chance.maybe(0.1)) return { kind: "covering-fire" };
  if (chance.maybe(0.7)) return null;
  return {
    kind: "hold",
    for: chance.pick(["help", "complement", ...(attack ? (["gang-up", "pincer", "pincer", "pincer"] as const) : [])]),
    reroll: chance.maybe(0.5),
    helpers: chance.between(1, 2),
  };
}
