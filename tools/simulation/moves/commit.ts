import type { Audience } from "../../../src/contract/common/primitives.ts";
import type { Commitment, Team } from "../../../src/contract/rolls/task.ts";
import { actionRefusal, participantOf } from "../../../src/referee/options/action.ts";
import { alliesToCome } from "../../../src/referee/options/holding.ts";
import { scenesOpenTo } from "../../../src/referee/options/scenes.ts";
import { expectation, planAttempt } from "../../../src/referee/rolls/attempt.ts";
import { frameRoll, isOwnAction } from "../../../src/referee/rolls/frame.ts";
import { isHopeless } from "../../../src/referee/rolls/project.ts";
import type { Frame, Roll, Roller } from "../../../src/referee/rolls/roll.ts";
import { allowsTeamwork, holdsIn } from "../../../src/referee/rolls/teamwork.ts";
import type { Chance } from "../model/chance.ts";
import { influence } from "./samples.ts";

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
  const commitment = chance.maybe(0.8) ? { ...any, effort: Math.max(any.effort, leastEffort) } : any;
  const frame = frameRoll(roller, roll);
  const present = scenesOpenTo(view.scenes, character.id).some(({ id }) => id === sceneId);
  const barred = takesAction && actionRefusal(participantOf(view, sceneId, character));
  if ("code" in frame || !present || (barred && isOwnAction(frame)))
    return chance.maybe(0.05) ? { commitment, team: null } : null;

  const team = allowsTeamwork(frame) ? anyTeam(chance, roller, frame) : null;
  const skills = [...frame.skills, ...commitment.skills];
  const plan = planAttempt(roller, frame, { ...commitment, skills }, team);
  if (
    "code" in plan ||
    (plan.teamwork.holds ? alliesToCome(roller, audience).length === 0 : isHopeless({ frame, plan }))
  )
    return chance.maybe(0.08) ? { commitment, team } : null;
  const emptyPool = plan.empties.length > 0;
  if (emptyPool && chance.maybe(0.15)) return { commitment, team };
  return { commitment: { ...commitment, skills, emptyPool, expected: expectation(plan, frame) }, team };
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
