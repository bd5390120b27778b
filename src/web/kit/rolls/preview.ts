import type { Refusal } from "../../../contract/common/refusals.ts";
import type { Commitment, Team } from "../../../contract/rolls/task.ts";
import { whatBears } from "../../../referee/effects/bearing.ts";
import { expectation, type Plan, planAttempt } from "../../../referee/rolls/attempt.ts";
import { frameRoll } from "../../../referee/rolls/frame.ts";
import type { Frame, Roll, Roller } from "../../../referee/rolls/roll.ts";
import { revealedLevel } from "../../../referee/rolls/terms.ts";
import { weaponOf } from "../../../referee/rolls/weapons.ts";
import { type Odds, resolveTask, taskOdds } from "../../../rules/index.ts";
import { offerTo } from "./offer.ts";
import type { Picks } from "./picks.ts";

/** What committing would come to, as far as the player may know. */
export interface RollPreview {
  readonly frame: Frame;
  readonly plan: Plan;
  /** Null unless the difficulty is known: any part of it would give a secret one away. */
  readonly odds: Odds | null;
  /** fight.area: the odds against each foe whose level is revealed. */
  readonly foes: readonly FoeOdds[];
  /** From the roll's own Pool. */
  readonly cost: number;
  /** The names of the identified cyphers that it uses up. */
  readonly cyphers: readonly string[];
  /** Of a plain hit, before the foe's Armor. */
  readonly damage: number;
  /** These are ready to send, once the player has heeded any warning that it empties a Pool. */
  readonly commitment: Commitment;
  readonly team: Team | null;
  readonly damageEffort: number;
}

/** fight.effort-damage */
export function takesDamageEffort({ character }: Roller, roll: Roll, team: Team | null): boolean {
  if (roll.kind !== "attack" || team?.kind === "covering-fire") return false;
  const weapon = weaponOf(character, roll.attack.weapon);
  return !("code" in weapon) && weapon.damage > 0;
}

export function previewRoll(roller: Roller, roll: Roll, picks: Picks): RollPreview | Refusal {
  const { team } = picks;
  const damageEffort = takesDamageEffort(roller, roll, team) ? picks.damageEffort : 0;
  const frame = frameRoll(
    roller,
    roll.kind === "attack" ? { ...roll, attack: { ...roll.attack, damageEffort } } : roll,
  );
  if ("code" in frame) return frame;
  const { commitment } = offerTo(roller, frame, picks);
  const plan = planAttempt(roller, frame, commitment, team);
  if ("code" in plan) return plan;

  const foes = areaOdds(roller, frame, plan);
  const known = frame.terms.difficulty !== null;
  const odds = !known ? null : frame.attack?.weapon.area ? shared(foes) : taskOdds(plan.task);
  const hit = resolveTask({ difficulty: 0, attack: plan.task.attack ?? {} });
  if (odds?.outcome === "refused" || hit.outcome === "refused") throw new Error("A planned task was refused");
  return {
    frame,
    plan,
    odds,
    foes,
    cost: odds?.cost ?? plan.assessment.price.total,
    cyphers: plan.brought.joined.flatMap(({ used, source }) =>
      used && roller.character.items?.some(({ id, kind }) => id === source.itemId && kind === "cypher")
        ? source.name
        : [],
    ),
    damage: hit.damage,
    commitment: { ...commitment, emptyPool: plan.empties.length > 0, expected: expectation(plan, frame) },
    team,
    damageEffort,
  };
}

type FoeOdds = Odds & { readonly name: string };

/** fight.area: each foe has its own target number. Those whose level is hidden are left out. */
function areaOdds({ view }: Roller, { attack, terms }: Frame, { task }: Plan): FoeOdds[] {
  if (!attack?.weapon.area) return [];
  return view.npcs.flatMap((npc) => {
    const difficulty = revealedLevel(npc, "attacked", attack.weapon.name);
    if (difficulty === null || !attack.order.targetIds.includes(npc.id)) return [];
    const modifiers = [...(task.modifiers ?? []), ...whatBears(npc.effects, { part: "area", stat: terms.stat })];
    const odds = taskOdds({ ...task, difficulty, modifiers });
    return odds.outcome === "refused" ? [] : [{ ...odds, name: npc.name }];
  });
}

/** The one figure that is true of them all, if there is one. */
function shared([first, ...others]: readonly FoeOdds[]): Odds | null {
  return first && others.every(({ target }) => target === first.target) ? first : null;
}
