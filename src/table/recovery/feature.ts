import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { RECOVERY_CARDS } from "../../contract/recovery/cards.ts";
import type { RECOVERY_COMMANDS } from "../../contract/recovery/commands.ts";
import { drawAmount } from "../../referee/effects/falling.ts";
import { figured, recoveryBonuses } from "../../referee/effects/figures.ts";
import { recoveryRefusal } from "../../referee/options/sheets.ts";
import {
  canAct,
  canTradeRecovery,
  dayOf,
  evenSplit,
  type PerStat,
  perStat,
  RECOVERY_DIE,
  RECOVERY_MINUTES,
  recoveryPoints,
  STATS,
} from "../../rules/index.ts";
import { affect, net, note } from "../ledger/apply.ts";
import { renewChoices } from "../ledger/choices.ts";
import { countDown, effectsOn } from "../ledger/effects.ts";
import { lowerMaxima } from "../ledger/maxima.ts";
import { bearerOf, recoveriesLeft } from "../model/bearer.ts";
import { get } from "../model/by-id.ts";
import type { Stored } from "../model/cards.ts";
import { fightOf, participant } from "../model/combatants.ts";
import { answering, ask, close, decisionsOf, decisionsOn } from "../model/decisions.ts";
import type { Delta, VitalsChange } from "../model/deltas.ts";
import type { Feature, Followed } from "../model/feature.ts";
import { checkLiving, placeAs } from "../model/lookup.ts";
import type { Purpose } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { attempt, manoeuvreCard, takeAction } from "../rolls/action.ts";
import { pick } from "../view/entry.ts";

export const RECOVERY: Feature<typeof RECOVERY_COMMANDS, typeof RECOVERY_CARDS> = {
  handlers: {
    /** damage.recovery */
    recover(tx, actor, body) {
      const { sceneId, characterId, trade, extra } = body;
      const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(place)) return place;
      const left = recoveriesLeft(tx.state, get(tx.state.characters, characterId));
      if (body.step !== tx.sheet(characterId).recoveries) return { code: "recovery-used" };
      const step = extra ? 0 : body.step;
      const refusal = recoveryRefusal(participant(tx, characterId, sceneId), step, extra ? left.extra : left.usual);
      if (refusal) return refusal;

      const rest = (spent: readonly Delta[]): string | Refusal => {
        for (const { entryId } of decisionsOf(tx.state, characterId, "recovery"))
          splitEvenly(tx, tx.card(entryId, "recovery"));
        if (trade && !canTradeRecovery(tx.sheet(characterId))) return { code: "cannot-trade", field: "trade" };
        const counted = countRoll(tx, characterId, extra);
        const traded = trade ? affect(tx, characterId, { kind: "trade" }) : [];
        const roll = trade ? { die: null, points: 0 } : rollRecovery(tx, characterId);
        const outlasted = countDown(tx, characterId, { by: "rest", minutes: RECOVERY_MINUTES[step] ?? 0 });
        const card = tx.add(place, {
          kind: "recovery",
          characterId,
          step,
          ...roll,
          ...(extra && { extra }),
          split: null,
          track: trade ? tx.sheet(characterId).track : null,
          applied: [...spent, ...counted, ...traded, ...outlasted],
        });
        if (step === RECOVERY_MINUTES.length - 1) renewChoices(tx, characterId, card.id);
        lowerMaxima(tx, card.id);

        const { pools, maxPools } = figuredSheet(tx, characterId);
        const missing = STATS.map((stat) => maxPools[stat] - pools[stat]).filter((gap) => gap > 0);
        const choice =
          missing.length > 1 && card.points > 0 && card.points < missing.reduce((sum, gap) => sum + gap, 0);
        if (choice) ask(tx, "recovery", card.id, [characterId], { fight: fightOf(tx.state, characterId) });
        else splitEvenly(tx, card);
        return card.id;
      };
      return takeAction(tx, body, rest, "feeble");
    },
    "spend-recovery": answering("recovery", (tx, decision, { split }) => {
      const card = tx.card(decision.entryId, "recovery");
      const { pools, maxPools } = figuredSheet(tx, card.characterId);
      const over = STATS.find((stat) => pools[stat] + split[stat] > maxPools[stat]);
      if (over) return { code: "too-big", field: `split.${over}`, params: { limit: maxPools[over] - pools[over] } };
      if (split.might + split.speed + split.intellect > card.points)
        return { code: "too-many", field: "split", params: { limit: card.points } };
      return spend(tx, card, split, { kind: "heal", split });
    }),
    /** damage.first-aid. A sheet is its player's own, so another learns how its Pools stand only by looking, in plain view. */
    "examine-patient"(tx, actor, { sceneId, characterId, patientId }) {
      const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(place)) return place;
      const absent = checkLiving(tx, actor, [patientId], "patientId", sceneId);
      if (absent) return absent;
      const healer = tx.sheet(characterId);
      if (!canAct(healer.track)) return { code: "cannot-act", params: { name: healer.name } };

      const { aidedOn } = get(tx.state.characters, patientId);
      const { name, pools, maxPools, track } = figuredSheet(tx, patientId);
      const aided = aidedOn === dayOf(tx.state.clock);
      const seen = { kind: "examine", patient: { id: patientId, name }, pools, maxPools, track, aided } as const;
      return manoeuvreCard(tx, { sceneId, audience: [...new Set([characterId, patientId])] }, characterId, seen, []).id;
    },
    /** damage.first-aid: it is the attempt that a patient gets once a day, whatever comes of it. */
    "first-aid"(tx, actor, body) {
      const { sceneId, characterId, patientId, stat, points } = body;
      const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(place)) return place;
      const absent = checkLiving(tx, actor, [patientId], "patientId", sceneId);
      if (absent) return absent;
      const { aidedOn, sheet } = get(tx.state.characters, patientId);
      const today = dayOf(tx.state.clock);
      if (aidedOn === today) return { code: "already-aided", field: "patientId", params: { name: sheet.name } };

      const applied = note(tx, patientId, "aidedOn", today);
      return attempt(tx, { place, characterId, roll: { kind: "first-aid", patientId, stat, points } }, body, {
        takesAction: true,
        applied,
      });
    },
  },
  cards: {
    recovery: {
      view: (card) => ({
        ...pick(card, "kind", "characterId", "step", "die", "points", "split", "track"),
        ...(card.bonuses && card.tier && { bonuses: card.bonuses, tier: card.tier }),
        ...(card.extra && { extra: card.extra }),
      }),
      words: () => [],
      actorOf: ({ characterId }) => characterId,
      withdraw: splitEvenly,
      retell: (card, { aimed, did }, left) => ({
        ...card,
        track: did.track ? left.track : null,
        split: aimed.kind === "rest" ? perStat((stat) => did[stat] ?? 0) : card.split,
      }),
    },
  },
};

function figuredSheet({ state }: Transaction, characterId: string): Sheet {
  return figured(bearerOf(state, characterId));
}

/** Takes one of the day's rolls. An `extra` one leaves the cycle of four where it was. */
function countRoll(tx: Transaction, characterId: string, extra: boolean): Delta[] {
  const { sheet, rested } = get(tx.state.characters, characterId);
  const day = dayOf(tx.state.clock);
  const today = rested?.day === day ? rested : { day, rolls: 0 };
  if (extra) return note(tx, characterId, "rested", { ...today, extra: (today.extra ?? 0) + 1 });
  return [
    ...note(tx, characterId, "recoveries", (sheet.recoveries + 1) % RECOVERY_MINUTES.length),
    ...note(tx, characterId, "rested", { ...today, rolls: today.rolls + 1 }),
  ];
}

function rollRecovery(
  tx: Transaction,
  characterId: string,
): Pick<Stored<"recovery">, "die" | "points" | "bonuses" | "tier"> {
  const die = tx.world.dice(RECOVERY_DIE);
  const bonuses = recoveryBonuses(bearerOf(tx.state, characterId)).map(({ key, label, effect, scale }) => {
    const { total, dice } = drawAmount(tx.world.dice, effect.amount, scale);
    const held = effectsOn(tx, characterId).find(({ id }) => id === key);
    const hidden = held && (held.secretOf !== undefined || held.place.audience !== "everyone");
    return { label: hidden ? "" : label, amount: total, dice };
  });
  const { tier } = tx.sheet(characterId);
  const points = bonuses.reduce((sum, { amount }) => sum + amount, recoveryPoints(die, tier));
  return { die, points: Math.min(LIMITS.pool, Math.max(0, points)), ...(bonuses.length > 0 && { bonuses, tier }) };
}

export function splitEvenly(tx: Transaction, card: Stored<"recovery">): void {
  const { pools, maxPools } = figuredSheet(tx, card.characterId);
  spend(tx, card, evenSplit(pools, maxPools, card.points), { kind: "rest", points: card.points });
}

function spend(tx: Transaction, card: Stored<"recovery">, split: PerStat, aimed: VitalsChange): string {
  close(tx, ...decisionsOn(tx.state, card.id));
  const sheet = tx.sheet(card.characterId);
  const applied = [...card.applied, ...affect(tx, card.characterId, aimed)];
  const rested = tx.sheet(card.characterId);
  return tx.write({ ...card, split, track: rested.track === sheet.track ? card.track : rested.track, applied }).id;
}

export function firstAidFollows(
  tx: Transaction,
  purpose: Extract<Purpose, { kind: "first-aid" }>,
  success: boolean,
): Followed {
  const { patient, stat, points } = purpose;
  const consequences = success ? affect(tx, patient.id, { kind: "heal", split: { [stat]: points } }) : [];
  return { purpose: { ...purpose, restored: net(consequences, patient.id, stat) }, consequences };
}
