import type { Refusal } from "../../contract/common/refusals.ts";
import type { TermsView } from "../../contract/rolls/task.ts";
import { figured } from "../../referee/effects/figures.ts";
import { poolInput } from "../../referee/rolls/costs.ts";
import { ownTerms } from "../../referee/rolls/own-task.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { levelFor, retryRoll } from "../../referee/rolls/terms.ts";
import { priceTask } from "../../rules/index.ts";
import { type Usable, useUnrolled } from "../effects/use.ts";
import { affect, shift } from "../ledger/apply.ts";
import { bearerOf } from "../model/bearer.ts";
import { get } from "../model/by-id.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs, visibleEntry } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { attempt, taskRoll } from "../rolls/action.ts";
import { canRetry, deviceOf, failureAt, forgetFailure, writeTask } from "../rolls/card.ts";
import { rollerOf } from "../rolls/commit.ts";

/** task.level. The same task again, after a failure, is a retry by whichever way it is asked for. */
export const attemptTask: Handler<"attempt-task"> = (tx, actor, body) => {
  const { characterId } = body;
  const place = placeAs(tx, actor, body, characterId);
  if (refused(place)) return place;
  const known = ownTerms(rollerOf(tx, characterId, place.sceneId, body.npcId ? [body.npcId] : []), body);
  if (refused(known)) return known;

  const failure = failureAt(tx, characterId, known);
  if (failure?.retry === "forbidden") return { code: "retry-not-allowed", field: "title" };
  const roll = taskRoll(
    { ...known, difficulty: known.difficulty ?? hiddenLevel(tx, characterId, known) },
    failure !== undefined,
  );
  const made = attempt(tx, { place, characterId, roll, cause: failure ? "retry" : null }, body, {
    takesAction: true,
  });
  if (failure) forgetFailure(tx, characterId, failure.entryId);
  return made;
};

function hiddenLevel({ state }: Transaction, characterId: string, terms: TermsView): number {
  const { npc, title } = terms;
  if (npc) return levelFor(get(state.npcs, npc.id), null, title);
  return get(state.characters, characterId).items.find(({ id }) => id === deviceOf(terms))?.level ?? 0;
}

/** task.retry */
export const retryTask: Handler<"retry-task"> = (tx, actor, body) => {
  const failed = visibleEntry(tx, actor, body.entryId, "task");
  if (refused(failed)) return failed;
  const { characterId, sceneId, audience, outcomes } = failed;
  const present = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(present)) return present;
  if (!canRetry(failed)) return { code: "retry-not-allowed" };

  writeTask(tx, { ...failed, retried: true });
  const task = { place: { sceneId, audience }, characterId, roll: retryRoll(failed), ...(outcomes && { outcomes }) };
  return attempt(tx, { ...task, cause: "retry" }, body, { takesAction: true });
};

/** An ability that needs no roll: it is paid for in points and XP, and its effects fall. */
export const useAbility: Handler<"use-ability"> = (tx, actor, body) =>
  useUnrolled(tx, actor, body, (): Usable | Refusal => {
    const { characterId } = body;
    const bearer = bearerOf(tx.state, characterId);
    const { sheet } = bearer;
    const ability = findNamed(sheet.abilities, body.ability);
    if (!ability) return { code: "not-on-sheet", field: "ability", params: { name: body.ability } };
    const { pool: stat, cost, name, text, effects, xp = 0 } = ability;
    const left = sheet.pools[stat];
    const price = priceTask({ ...poolInput(figured(bearer), tx.state.settings, stat), abilityCost: cost });
    if (price.total > left) return { code: "pool-too-low", field: "ability", params: { left } };
    if (xp > sheet.xp) return { code: "needs-xp", field: "ability", params: { xp, left: sheet.xp } };
    const empties = price.total > 0 && price.total === left;
    if (empties && !body.emptyPool) return { code: "would-empty-pool", field: "emptyPool" };

    const pay: Usable["pay"] = () => ({
      paid: [
        ...affect(tx, characterId, { kind: "cost", stat, points: price.total }),
        ...affect(tx, characterId, { kind: "strain", steps: empties ? 1 : 0 }),
        ...shift(tx, characterId, "xp", 0 - xp),
      ],
      card: { kind: "ability", ability: name, stat, price, ...(xp > 0 && { xp }) },
    });
    return { origin: { name, text }, level: sheet.tier, effects, pay };
  });
