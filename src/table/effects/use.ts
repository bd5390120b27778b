import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { workOut } from "../../referee/effects/falling.ts";
import { maxPoolsOf } from "../../referee/effects/figures.ts";
import { isMomentary } from "../../referee/effects/running.ts";
import { fromLasting } from "../../referee/effects/shorthand.ts";
import { choosesAtUse, setOffByUse } from "../../referee/effects/use.ts";
import {
  awaitsChoice,
  type Effect,
  recipientOf,
  STATS,
  type Stat,
  type Vitals,
  withChoice,
} from "../../rules/index.ts";
import { net } from "../ledger/apply.ts";
import { startEffect } from "../ledger/effects.ts";
import { fall, type Origin, retellFalls } from "../ledger/fall.ts";
import { askGm } from "../ledger/questions.ts";
import { bearerOf } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import type { AbilityCard, Place, UseCard } from "../model/cards.ts";
import type { Delta, VitalsStep } from "../model/deltas.ts";
import { alliesAt, checkCharacters, placeAs, withReader } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { takeAction } from "../rolls/action.ts";
import { type Holder, holderOf, roomForModifier } from "./commands.ts";

type UseCommand = CommandBody<"use-ability" | "use-item">;

/** An ability or an item that is about to be used. */
export interface Usable {
  readonly origin: Omit<Origin, "characterId">;
  readonly level: number;
  readonly effects: readonly Effect[] | undefined;
  /** Pays for it or uses it up. It may draw a die, so nothing is refused after it. */
  pay(): {
    readonly paid: readonly Delta[];
    readonly card: Pick<AbilityCard, "kind" | "ability" | "stat" | "price" | "xp"> | Pick<UseCard, "kind" | "use">;
  };
}

/** Uses an ability or an item that needs no roll, as an action. Whatever it does is either applied or put to the GM. */
export function useUnrolled(
  tx: Transaction,
  actor: Viewer,
  body: UseCommand,
  usable: () => Usable | Refusal,
): string | Refusal {
  const { characterId, targetId, sceneId, restore, lasting } = body;
  const own = placeAs(tx, actor, body, characterId);
  if (refused(own)) return own;
  const target = presentHolder(tx, actor, targetId ?? characterId, sceneId, "targetId");
  if (refused(target)) return target;
  if (target.npc && restore) return { code: "invalid-input", field: "targetId" };
  const caught = body.areaIds.map((id) => presentHolder(tx, actor, id, sceneId, "areaIds")).find(refused);
  const problem = caught ?? (lasting && roomForModifier(tx, target.id, "lasting"));
  if (problem) return problem;

  return takeAction(tx, body, (spent) => {
    const used = usable();
    if (refused(used)) return used;
    const effects = chosenEffects(tx, body, used);
    return refused(effects) ? effects : carryOut(tx, own, { body, used, effects, target, spent });
  });
}

function presentHolder(tx: Transaction, actor: Viewer, id: string, sceneId: string, field: string): Holder | Refusal {
  const holder = holderOf(tx, actor, id, field);
  if (refused(holder)) return holder;
  if (!holder.known) return { code: "npc-hidden", field, params: { name: holder.name } };
  return (holder.npc ? null : checkCharacters(tx, actor, [id], field, sceneId)) ?? holder;
}

/** What a use falls on if nobody is named is its user, since they cannot tell what an unidentified item is for. */
function recipients({ state }: Transaction, body: UseCommand, effect: Effect): readonly string[] {
  const { characterId, sceneId, targetId, areaIds } = body;
  switch (recipientOf(effect)) {
    case "holder":
      return [characterId];
    case "target":
      return [targetId ?? characterId];
    case "allies":
      return alliesAt(state, { sceneId, audience: "everyone" }, characterId);
    case "area":
      return areaIds.length > 0 ? areaIds : [targetId ?? characterId];
  }
}

/** The effects that it sets off, with their choices made. No refusal may tell what an unidentified item does. */
function chosenEffects(tx: Transaction, body: UseCommand, { effects, origin }: Usable): Effect[] | Refusal {
  const chosen = setOffByUse(effects).map((effect) => {
    const of = choosesAtUse(effect);
    if (!of) return effect;
    const guess = of === "stat" && (effect.kind === "heal" || origin.unidentified);
    const answer = body.chosen[of] ?? (guess ? neediest(tx, recipients(tx, body, effect), body.characterId) : null);
    return (answer && withChoice(effect, answer)) || effect;
  });
  if (origin.unidentified) return chosen.filter((effect) => !awaitsChoice(effect));

  const open = chosen.find(awaitsChoice)?.choice;
  if (open) return { code: "required", field: `chosen.${open.of}` };
  if (chosen.some((effect) => recipientOf(effect) === "area") && body.areaIds.length === 0)
    return { code: "required", field: "areaIds" };
  const holderIds = chosen.filter((effect) => !isMomentary(effect)).flatMap((effect) => recipients(tx, body, effect));
  return holderIds.map((id) => roomForModifier(tx, id, "targetId")).find(refused) ?? chosen;
}

/** The Pool that lacks the most points. */
function neediest({ state }: Transaction, holderIds: readonly string[], userId: string): Stat {
  const bearer = bearerOf(state, holderIds.find((id) => find(state.characters, id)) ?? userId);
  const max = maxPoolsOf(bearer);
  const lack = (stat: Stat): number => max[stat] - bearer.sheet.pools[stat];
  return STATS.reduce((worst, stat) => (lack(stat) > lack(worst) ? stat : worst));
}

interface Use {
  readonly body: UseCommand;
  readonly used: Usable;
  readonly effects: readonly Effect[];
  readonly target: Holder;
  readonly spent: readonly Delta[];
}

function carryOut(tx: Transaction, own: Place, { body, used, effects, target, spent }: Use): string {
  const { characterId, restore, lasting, note } = body;
  const { id, name } = target;
  const origin = { ...used.origin, characterId };
  const holdersOf = (effect: Effect): readonly string[] => recipients(tx, body, effect);
  // Whoever it falls on sees it. Who that is for an unidentified item would tell what it does.
  const place = [id, ...body.areaIds, ...(origin.unidentified ? [] : effects.flatMap(holdersOf))]
    .filter((each) => find(tx.state.characters, each))
    .reduce(withReader, own);
  const { paid, card: paidFor } = used.pay();
  const blank = { characterId, note, target: { id, name }, restore: null, lasting, track: null, applied: [] };
  const card = tx.add(place, { ...paidFor, ...blank });

  const scale = { level: used.level, tier: tx.sheet(characterId).tier };
  const worked = effects.map((effect) => workOut(tx.world.dice, effect, scale));
  const done = fall(tx, place, origin, worked, holdersOf);
  const heal = restore
    ? [{ effect: { kind: "heal", amount: restore.points, stat: restore.stat }, dice: [] } as const]
    : [];
  const healed = fall(tx, place, origin, heal, () => [id]).applied;
  const started = lasting ? startEffect(tx, place, id, fromLasting(lasting)) : [];

  // She is asked about every unidentified item, or being asked would tell what kind it is.
  const unexplained = origin.unidentified || (done.fallen.length === 0 && !restore && !lasting);
  const asked = done.applied.some(({ kind }) => kind === "asked");
  const question = unexplained && !asked ? askGm(tx, place, origin, []) : [];
  const applied = [...spent, ...paid, ...done.applied, ...healed, ...started, ...question];
  return tx.write({
    ...card,
    restore: restore && { ...restore, restored: net(healed, id, restore.stat) },
    fallen: done.fallen,
    track: net([...paid, ...healed], characterId, "track") > 0 ? tx.sheet(characterId).track : null,
    applied,
  }).id;
}

/** The card of an ability or an item, after a correction has changed what one of its steps did. */
export function retellUse<Used extends AbilityCard | UseCard>(card: Used, step: VitalsStep, left: Vitals): Used {
  const { aimed, did, characterId } = step;
  if (card.fallen?.some((line) => line.step === step.step))
    return { ...card, fallen: retellFalls(card.fallen, step, left) };
  if (aimed.kind !== "heal" || !card.restore || aimed.split[card.restore.stat] !== card.restore.points) return card;
  const restore = { ...card.restore, restored: did[card.restore.stat] ?? 0 };
  return { ...card, restore, track: did.track && characterId === card.characterId ? null : card.track };
}
