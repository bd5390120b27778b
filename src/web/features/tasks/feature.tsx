import { INITIATIVE } from "../../kit/entries/brief.ts";
import { tellRoll } from "../../kit/entries/kinds.ts";
import { termsText } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { capital } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import { AbilityCard } from "../effects/AbilityCard.tsx";
import { AllyAnswer, EffectAnswer, OfferAnswer, RerollAnswer } from "./answers.tsx";
import { OfferCard, ProposalCard } from "./offers.tsx";
import { briefTask, publicOutcome, RetryButton, TaskCard } from "./TaskCard.tsx";

const ProposalAnswer = lazy(async () => (await import("./rating/ProposalAnswer.tsx")).ProposalAnswer);

export const TASKS = {
  cards: {
    offer: {
      View: OfferCard,
      headline: (card) => card.terms.title,
      decisionWords: (card, t) => ({ title: card.terms.title, about: termsText(card.terms, t) }),
    },
    proposal: {
      View: ProposalCard,
      headline: (card, { t, name }) =>
        t("cards.proposal.headline", { name: name(card.characterId), title: card.title }),
      brief: ({ status, note }, { t }) => ({
        // A rating is told by the roll or the offer that follows.
        details:
          status === "open"
            ? [t("decisions.waiting.gm")]
            : status === "rated"
              ? []
              : [t(`cards.proposal.${status}`), note],
      }),
      decisionWords: (card, t) => {
        const effort = t("decisions.effort", { count: card.effort });
        return { title: card.title, about: `${t(`words.stat.${card.stat}`)} · ${effort}` };
      },
    },
    task: {
      View: TaskCard,
      headline: (card, wording) => {
        const told = card.reopened ? null : tellRoll(card, wording);
        if (told) return capital(told.headline);
        return wording.t(`cards.task.${card.reopened ? "reopenedHeadline" : publicOutcome(card)}`, {
          name: wording.name(card.characterId),
        });
      },
      announced: tellRoll,
      brief: briefTask,
      foldsUnder: ({ purpose }) => (purpose.kind === "initiative" ? INITIATIVE : undefined),
      Buttons: RetryButton,
      decisionWords: (card, t) => {
        const title = card.terms.title || t(`decisions.untitled.${card.purpose.kind}`);
        return { title, about: card.effect ? t(`words.effect.${card.effect}`) : "" };
      },
    },
    ability: {
      View: AbilityCard,
      headline: (card, { t, name }) =>
        t("cards.ability.headline", { name: name(card.characterId), ability: card.ability }),
    },
  },
  rolls: { task: () => null },
  answers: {
    offer: { Buttons: OfferAnswer },
    proposal: {
      Buttons: (props) =>
        props.decision.entry.kind === "proposal" && <ProposalAnswer {...props} proposal={props.decision.entry} />,
    },
    reroll: { Buttons: RerollAnswer },
    "ally-reroll": { Buttons: AllyAnswer },
    effect: { Buttons: EffectAnswer },
  },
} satisfies Feature;
