import type { TFunction } from "i18next";
import {
  Anchor,
  BriefcaseMedical,
  CalendarClock,
  Footprints,
  Gavel,
  HeartCrack,
  Hourglass,
  Orbit,
  Shield,
  Skull,
  Swords,
  Users,
} from "lucide-react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { NPCS } from "../../kit/entries/brief.ts";
import { toldKind } from "../../kit/entries/ToldCard.tsx";
import { termsText } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";
import {
  ActionAnswer,
  AttackEffectAnswer,
  actionShortcut,
  DefenceAnswer,
  defenceShortcut,
  ReactionAnswer,
  reactionShortcut,
} from "./answers.tsx";
import { tellAttack } from "./chronicle/attack.ts";
import { tellHit, tellStrike } from "./chronicle/blows.ts";
import { briefDeed, briefHit, briefStrike } from "./chronicle/briefs.ts";
import { tellDeed, tellManoeuvre, tellRuling } from "./chronicle/moves.ts";
import { RoundDivider } from "./chronicle/RoundDivider.tsx";
import { tellChase, tellContest, tellDefence, tellInitiative, tellSteppingIn } from "./chronicle/rolls.ts";

const MANOEUVRE_ICONS = {
  guard: Shield,
  pass: Footprints,
  move: Footprints,
  distract: Users,
  help: Users,
  draw: Users,
  wait: Hourglass,
  drift: Orbit,
  "hold-on": Anchor,
  examine: BriefcaseMedical,
} as const;

export const FIGHTS = {
  cards: {
    round: {
      View: RoundDivider,
      headline: (card, { t }) =>
        t(`chronicle.round.${card.ended ? "end" : card.round === 0 ? "start" : "number"}`, { round: card.round }),
      decisionWords: (card, t) => ({ about: t("decisions.round", { count: card.round }) }),
    },
    strike: {
      ...toldKind(tellStrike, () => Swords),
      announced: tellStrike,
      brief: briefStrike,
      foldsUnder: ({ attacker }) => attacker.id,
      decisionWords: (card, t) => ({ foe: card.attacker.name, about: strikeText(card, t) }),
    },
    hit: {
      ...toldKind(tellHit, ({ cause }) => (cause === "interposed" ? Shield : HeartCrack)),
      announced: tellHit,
      brief: briefHit,
    },
    deed: {
      ...toldKind(tellDeed, () => Skull),
      brief: briefDeed,
      foldsUnder: () => NPCS,
      decisionWords: (card) => ({ foe: card.npcs[0]?.name ?? "" }),
    },
    manoeuvre: {
      ...toldKind(tellManoeuvre, ({ manoeuvre }) => MANOEUVRE_ICONS[manoeuvre.kind]),
      decisionWords: (card) => ({ title: card.manoeuvre.kind === "wait" ? card.manoeuvre.trigger : "" }),
    },
    ruling: toldKind(tellRuling, ({ ruling }) => (ruling.kind === "clock" ? CalendarClock : Gavel)),
  },
  rolls: {
    attack: tellAttack,
    defence: tellDefence,
    initiative: tellInitiative,
    intercept: tellSteppingIn,
    draw: tellSteppingIn,
    chase: tellChase,
    contest: tellContest,
  },
  answers: {
    initiative: {
      Buttons: (props) => <ReactionAnswer {...props} kind="initiative" />,
      shortcut: (asked, t) => {
        const roll = reactionShortcut("initiative", asked);
        return roll && { ...roll, title: t("decisions.ask.initiative.action") };
      },
    },
    defence: { Buttons: DefenceAnswer, shortcut: defenceShortcut },
    intercept: { Buttons: (props) => <ReactionAnswer {...props} kind="intercept" /> },
    action: { Buttons: ActionAnswer, shortcut: actionShortcut },
    "attack-effect": { Buttons: AttackEffectAnswer },
    "npc-turn": { Buttons: lazy(async () => (await import("./gm-answers.tsx")).TurnAnswer) },
    lethal: { Buttons: lazy(async () => (await import("./gm-answers.tsx")).LethalAnswer) },
    wait: { Buttons: lazy(async () => (await import("./rulings/WaitAnswer.tsx")).WaitAnswer, ["forms", "gmFight"]) },
  },
} satisfies Feature;

function strikeText({ terms, opposed, follows, area }: EntryOf<"strike">, t: TFunction): string {
  return [
    terms.title,
    follows ? t("decisions.strike.second") : area && t("words.area"),
    opposed === null
      ? termsText(terms, t)
      : t("decisions.strike.opposed", { stat: t(`words.stat.${terms.stat}`), total: opposed }),
  ]
    .filter(Boolean)
    .join(" · ");
}
