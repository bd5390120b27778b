import type { RECOVERY_CARDS } from "../../contract/recovery/cards.ts";
import type { RECOVERY_COMMANDS } from "../../contract/recovery/commands.ts";
import { perStat } from "../../rules/index.ts";
import type { Feature } from "../model/feature.ts";
import { pick } from "../view/parts.ts";
import { examinePatient, firstAid } from "./first-aid.ts";
import { recover, spendRecovery, splitEvenly } from "./recover.ts";

export const RECOVERY: Feature<typeof RECOVERY_COMMANDS, typeof RECOVERY_CARDS> = {
  handlers: {
    recover,
    "spend-recovery": spendRecovery,
    "examine-patient": examinePatient,
    "first-aid": firstAid,
  },
  cards: {
    recovery: {
      view: (card) => pick(card, "kind", "characterId", "step", "die", "points", "split", "track"),
      words: () => [],
      withdraw: splitEvenly,
      retell: (card, { aimed, did }, left) => ({
        ...card,
        track: did.track ? left.track : null,
        split: aimed.kind === "rest" ? perStat((stat) => did[stat] ?? 0) : card.split,
      }),
    },
  },
};
