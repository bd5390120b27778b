import type { Refusal } from "../../contract/common/refusals.ts";
import type { RECOVERY_CARDS } from "../../contract/recovery/cards.ts";
import type { RECOVERY_COMMANDS } from "../../contract/recovery/commands.ts";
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
import type { Stored } from "../model/cards.ts";
import { fightOf, participant } from "../model/combatants.ts";
import { answering, ask, close, decisionsOf, decisionsOn } from "../model/decisions.ts";
import type { Delta, VitalsChange } from "../model/deltas.ts";
import type { Feature, Followed } from "../model/feature.ts";
import { checkLiving, placeAs } from "../model/lookup.ts";
import { get, recoveriesLeft } from "../model/state.ts";
import type { Purpose } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { attempt, manoeuvreCard, takeAction } from "../rolls/action.ts";
import { pick } from "../view/entry.ts";

export const RECOVERY: Feature<typeof RECOVERY_COMMANDS, typeof RECOVERY_CARDS> = {
  handlers: {
    /** damage.recovery */
    recover(tx, actor, body) {
      const { sceneId, characterId, step, trade } = body;
      const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(place)) return place;
      const left = recoveriesLeft(tx.state, get(tx.state.characters, characterId));
      if (step !== tx.sheet(characterId).recoveries) return { code: "recovery-used" };
      const refusal = recoveryRefusal(participant(tx, characterId, sceneId), step, left);
      if (refusal) return refusal;

      const rest = (spent: readonly Delta[]): string | Refusal => {
        for (const { entryId } of decisionsOf(tx.state, characterId, "recovery"))
          splitEvenly(tx, tx.card(entryId, "recovery"));
        const sheet = tx.sheet(characterId);
        if (trade && !canTradeRecovery(sheet)) return { code: "cannot-trade", field: "trade" };
        const applied = [
          ...spent,
          ...note(tx, characterId, "recoveries", (step + 1) % RECOVERY_MINUTES.length),
          ...note(tx, characterId, "rested", { day: dayOf(tx.state.clock), rolls: RECOVERY_MINUTES.length - left + 1 }),
          ...(trade ? affect(tx, characterId, { kind: "trade" }) : []),
        ];
        const die = trade ? null : tx.world.dice(RECOVERY_DIE);
        const points = die === null ? 0 : recoveryPoints(die, sheet.tier);
        const track = trade ? tx.sheet(characterId).track : null;
        const card = tx.add(place, { kind: "recovery", characterId, step, die, points, split: null, track, applied });

        const missing = STATS.map((stat) => sheet.maxPools[stat] - sheet.pools[stat]).filter((gap) => gap > 0);
        const choice = missing.length > 1 && points > 0 && points < missing.reduce((sum, gap) => sum + gap, 0);
        if (choice) ask(tx, "recovery", card.id, [characterId], { fight: fightOf(tx.state, characterId) });
        else splitEvenly(tx, card);
        return card.id;
      };
      return takeAction(tx, body, rest, "feeble");
    },
    "spend-recovery": answering("recovery", (tx, decision, { split }) => {
      const card = tx.card(decision.entryId, "recovery");
      const { pools, maxPools } = tx.sheet(card.characterId);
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

      const { aidedOn, sheet } = get(tx.state.characters, patientId);
      const { name, pools, maxPools, track } = sheet;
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
      view: (card) => pick(card, "kind", "characterId", "step", "die", "points", "split", "track"),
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

export function splitEvenly(tx: Transaction, card: Stored<"recovery">): void {
  const { pools, maxPools } = tx.sheet(card.characterId);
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
