import type { Commitment, Team } from "../../../src/contract/rolls/task.ts";
import { expectation, planAttempt } from "../../../src/referee/rolls/attempt.ts";
import { frameRoll } from "../../../src/referee/rolls/frame.ts";
import { isHopeless } from "../../../src/referee/rolls/project.ts";
import type { Frame, Roll, Roller } from "../../../src/referee/rolls/roll.ts";
import { allowsTeamwork, holdsIn } from "../../../src/referee/rolls/teamwork.ts";
import type { Chance } from "../seats/chance.ts";
import { influence } from "./details.ts";

interface Committed {
  readonly commitment: Commitment;
  readonly team: Team | null;
}

/**
 * Commits to a roll as a form does: what its preview allows is sent with `expected`, and the table must then accept
 * it. What the preview refuses is mostly thought better of, and at times sent all the same. A retry
 * mostly has the `leastEffort` that it needs.
 */
export function commit(chance: Chance, roller: Roller, roll: Roll, leastEffort = 0): Committed | null {
  const any = anyCommitment(chance, roller);
  const commitment = chance.maybe(0.8) ? { ...any, effort: Math.max(any.effort, leastEffort) } : any;
  const frame = frameRoll(roller, roll);
  if ("code" in frame) return chance.maybe(0.05) ? { commitment, team: null } : null;

  const team = allowsTeamwork(frame) ? anyTeam(chance, roller, frame) : null;
  const skills = [...frame.skills, ...commitment.skills];
  const plan = planAttempt(roller, frame, { ...commitment, skills }, team);
  if ("code" in plan || (!plan.teamwork.holds && isHopeless({ frame, plan })))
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
