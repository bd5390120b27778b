import { takesBySurprise } from "../../referee/rolls/foes.ts";
import { blowAt } from "../../referee/rolls/harm.ts";
import { bringBack } from "../correction/dependents.ts";
import { playOn } from "../correction/retell.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import type { Place } from "../entry.ts";
import type { Aim, Delta } from "../ledger/delta.ts";
import { fightIn } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { HitCard, Strike, StrikeCard } from "./cards.ts";
import { hit } from "./harm.ts";

// An attack on a PC, from its declaration until something answers it.

/** defence.roll, defence.surprise */
export function declare(turn: Turn, place: Place, strike: Strike): StrikeCard {
  const stamp = turn.as(null, () => turn.stamp(place));
  const card = turn.write<StrikeCard>({
    ...strike,
    ...stamp,
    kind: "strike",
    voided: false,
    drawers: [],
    drawnFromId: null,
    contested: false,
    status: "open",
  });
  if (strike.surprise === "hits") land(turn, card, { characterId: card.characterId, cause: "surprise" });
  else askDefence(turn, card);
  return card;
}

export function answer(turn: Turn, strike: StrikeCard): void {
  close(turn, ...decisionsOn(turn.state, strike.id, "defence"));
  turn.write({ ...strike, status: "answered" });
}

interface Landing extends Pick<HitCard, "characterId" | "cause">, Partial<Pick<HitCard, "savedId">> {
  readonly extra?: number;
  readonly applied?: readonly Delta[];
}

/** The attack hits with no roll. Answers with the id of the hit's card. */
export function land(turn: Turn, strike: StrikeCard, { extra, ...landing }: Landing): string {
  answer(turn, strike);
  const blow = blowAt(turn.sheet(landing.characterId), strike.harm, extra);
  const card = hit(turn, strike, {
    ...landing,
    attacker: strike.attacker,
    label: strike.terms.title,
    blow,
    sourceId: strike.id,
  });
  followUp(turn, strike, card, true);
  playOn(turn);
  return card.id;
}

/**
 * defence.double: what comes of the roll or the hit that `met` an attack. Answers with the ids of its cards. A second
 * defence that has been `made`, or that a correction dropped and this hit brings back, is not asked for again.
 */
export function followUp(
  turn: Turn,
  strike: StrikeCard,
  met: Pick<HitCard, "id" | "characterId">,
  wasHit: boolean,
  made = false,
): string[] {
  const { next } = strike;
  const { characterId } = met;
  const replaced = strike.replaces ? turn.entry(strike.replaces) : undefined;
  const causes = replaced?.kind === "task" && replaced.characterId === characterId ? [replaced.id, met.id] : [met.id];
  const back = wasHit ? causes.flatMap((id) => bringBack(turn, id, met.id)) : [];
  const backIds = back.map(({ id }) => id);
  // In the past it is not yet known who is dead. An attack on one who turns out to be is withdrawn.
  const dead = !turn.past && turn.sheet(characterId).track === "dead";
  if (!next || (next.onlyOnHit && !wasHit) || dead || made || back.some(({ kind }) => kind === "strike"))
    return backIds;
  const terms = { ...strike.terms, stat: next.stat };
  // Whoever stepped in front of the first blow has seen the second coming.
  const unaware = characterId === strike.characterId && takesBySurprise(strike) && strike.surprise !== "hits";
  const surprise = unaware ? strike.surprise : null;
  return [
    ...backIds,
    declare(turn, strike, {
      ...strike,
      characterId,
      terms,
      modifiers: next.modifiers,
      harm: next.harm,
      minimum: 0,
      next: null,
      follows: true,
      sourceId: met.id,
      replaces: null,
      surprise,
      applied: [],
    }).id,
  ];
}

/** team.draw: the attack turns on the drawer; if it had been drawn already, the two cancel out and it turns back. */
export function retarget(turn: Turn, strike: StrikeCard, drawerId: string): Delta[] {
  const { characterId, drawnFromId, contested } = strike;
  const to: Aim =
    drawnFromId === null
      ? { characterId: drawerId, drawnFromId: characterId, contested: false }
      : { characterId: drawnFromId, drawnFromId: null, contested: true };
  aim(turn, strike, to);
  return turn.did({ kind: "retargeted", strikeId: strike.id, from: { characterId, drawnFromId, contested }, to });
}

/** Undoes that, if the attack is still unanswered and has not turned again. */
export function turnBack(turn: Turn, strikeId: string, from: Aim, to: Aim): void {
  if (decisionsOn(turn.state, strikeId, "defence").length === 0) return;
  const strike = turn.card(strikeId, "strike");
  if (strike.characterId === from.characterId && strike.contested === from.contested) aim(turn, strike, to);
}

function aim(turn: Turn, strike: StrikeCard, to: Aim): void {
  close(turn, ...decisionsOn(turn.state, strike.id, "defence"));
  askDefence(turn, turn.write({ ...strike, ...to }));
}

export function askDefence(turn: Turn, { id, characterId, sceneId }: StrikeCard): void {
  ask(turn, "defence", id, [characterId], { fight: fightIn(turn.state, characterId, sceneId) });
}
