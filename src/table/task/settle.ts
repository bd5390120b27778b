import { moveTrack } from "../../rules/index.ts";
import { playedOn } from "../correction/retell.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import { hit, NO_HARM } from "../fight/harm.ts";
import { affect, net } from "../ledger/apply.ts";
import { fightOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { releaseXp, setXpAside } from "../workshop/outcome.ts";
import type { TaskCard } from "./card.ts";
import { withConsequences } from "./consequences.ts";
import { writeTask } from "./record.ts";
import { callsForReroll } from "./roll.ts";

/** What a player can be asked between a die and its consequences. */
export const QUESTIONS = ["reroll", "ally-reroll", "attack-effect"] as const;

export function mayReroll(card: TaskCard): boolean {
  return !card.final && callsForReroll(card, card);
}

/** After a die: either the player is asked "keep or reroll" and the consequences wait, or it is kept now. */
export function conclude(turn: Turn, card: TaskCard): TaskCard {
  return mayReroll(card) ? question(turn, card, "reroll") : keep(turn, card);
}

/** roll.damage: under the house rule, a 19 or 20 on an attack is still to be taken as damage or as an effect. */
export function keep(turn: Turn, card: TaskCard): TaskCard {
  const { input, result, final, verdict } = card;
  const choice = input.houseRules?.attackEffects && input.attack && (result.die ?? 0) >= 19 && !input.impaired;
  return choice && !final && verdict === null ? question(turn, card, "attack-effect") : settle(turn, card);
}

/** The die is final, and its consequences follow. Settling a card again brings them in line with its new result. */
export function settle(turn: Turn, card: TaskCard): TaskCard {
  close(turn, ...decisionsOn(turn.state, card.id, ...QUESTIONS));
  const { characterId, result } = card;
  const earned = [
    ...earn(turn, card, "effect", result.effect !== null, [characterId]),
    ...earn(turn, card, "free-intrusion", result.intrusion, []),
  ];
  // Written first, so that the cards which its consequences write come after it.
  const followed = withConsequences(turn, withTrack(turn, turn.write({ ...releaseXp(turn, card), earned })));
  return writeTask(turn, playedOn(turn, followed));
}

/** A question about a roll of the open window holds that window, unless the others would then be kept waiting by a secret. */
function question(turn: Turn, card: TaskCard, kind: "reroll" | "attack-effect"): TaskCard {
  const open = decisionsOn(turn.state, card.id, ...QUESTIONS);
  if (!open.some((decision) => decision.kind === kind)) {
    close(turn, ...open);
    const fight = fightOf(turn.state, card.characterId);
    const current = fight?.windowId === card.windowId && fight.deadline !== null && card.audience === "everyone";
    ask(turn, kind, card.id, [card.characterId], { fight: current ? fight : undefined });
  }
  return writeTask(turn, setXpAside(turn, card));
}

/** cost.pool: an emptied Pool counts for damage.track only now, since a rerolled 20 would have filled it again. */
function withTrack(turn: Turn, card: TaskCard): TaskCard {
  const { characterId } = card;
  const emptied = Object.values(card.charges).filter((charge) => charge.emptied).length;
  const steps = emptied - net(card.applied, characterId, "track");
  if (steps > 0 && turn.unchosen && moveTrack(turn.sheet(characterId).track, steps) === "dead") {
    const blow = { harm: { ...NO_HARM, trackSteps: steps }, extra: 0, armor: 0 };
    const withheld = hit(turn, card, { characterId, attacker: null, cause: "hazard", label: card.terms.title, blow });
    const charges = Object.fromEntries(
      Object.entries(card.charges).map(([stat, { paid }]) => [stat, { paid, emptied: false }]),
    );
    const waived = affect(turn, characterId, { kind: "strain", steps: 0, waived: true });
    return { ...card, charges, applied: [...card.applied, ...waived], spawned: [...card.spawned, withheld.id] };
  }
  // The step is taken even if nothing was emptied: it marks when the die became final.
  const due = steps !== 0 || card.verdict === null;
  const applied = [...card.applied, ...(due ? affect(turn, characterId, { kind: "strain", steps }) : [])];
  return { ...card, applied, track: emptied > 0 ? (card.track ?? turn.sheet(characterId).track) : null };
}

/** roll.effect, roll.one: asks once if it is due, and withdraws the question if it no longer is. */
function earn(
  turn: Turn,
  card: TaskCard,
  kind: TaskCard["earned"][number],
  due: boolean,
  owners: readonly string[],
): TaskCard["earned"] {
  const had = card.earned.includes(kind);
  if (due) {
    if (!had) ask(turn, kind, card.id, owners);
    return [kind];
  }
  const unanswered = decisionsOn(turn.state, card.id, kind);
  close(turn, ...unanswered);
  return had && unanswered.length === 0 ? [kind] : [];
}
