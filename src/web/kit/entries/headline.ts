import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import { tellRoll } from "../../features/fights/chronicle/roll.ts";
import { tell } from "../../features/fights/chronicle/tell.ts";
import { capital } from "../../ui/format.ts";
import { publicName, type Wording } from "./wording.ts";

export type CardView = Exclude<EntryView, { kind: "post" }>;

/** The sentence at the head of a card, which is also what a screen reader announces. */
export function headline(card: CardView, wording: Wording): string {
  const { t, name, list } = wording;
  switch (card.kind) {
    case "offer":
      return card.terms.title;
    case "proposal":
      return t("cards.proposal.headline", { name: name(card.characterId), title: card.title });
    case "task": {
      const told = card.reopened ? null : tellRoll(card, wording);
      if (told) return capital(told.headline);
      return t(`cards.task.${card.reopened ? "reopenedHeadline" : publicOutcome(card)}`, {
        name: name(card.characterId),
      });
    }
    case "ability":
      return t("cards.ability.headline", { name: name(card.characterId), ability: card.ability });
    case "roll":
      return t("cards.roll.headline", { name: name(card.characterId ?? card.authorId), total: card.total });
    case "intrusion":
      return t(`cards.intrusion.${card.status}`, { name: name(card.characterId) });
    case "xp": {
      const names = list(card.characterIds.map(name));
      if (card.fromId) return t("cards.xp.gift", { from: name(card.fromId), names, amount: card.amount });
      return t("cards.xp.award", { names, amount: card.amount, count: card.characterIds.length });
    }
    case "modifier":
      return t(card.removed ? "cards.modifier.removed" : "cards.modifier.placed", { name: card.holder.name });
    case "review":
      return t(`cards.review.${card.status}`, { name: card.character.name });
    case "edit":
      return t(card.adjusted ? "cards.edit.adjusted" : "cards.edit.edited", { name: card.subject.name });
    case "correction": {
      const { kind, characterId } = card.target;
      if (card.tool === "rerate") return t("cards.correction.rerate", { name: name(characterId) });
      if (kind === "intrusion") return t("cards.correction.voidIntrusion");
      if (kind === "xp") return t("cards.correction.voidXp");
      if (kind === "deed") return t("cards.correction.voidDeed");
      if (!characterId) return t("cards.correction.void");
      const what = kind === "strike" ? "voidStrike" : kind === "hit" ? "voidHit" : "voidOf";
      return t(`cards.correction.${what}`, { name: name(characterId) });
    }
    case "inventory":
      return t(`inventory.card.${card.event}`, { name: name(card.characterId), to: card.to?.name ?? "" });
    case "use":
      return t("inventory.card.use", { name: name(card.characterId), item: publicName(card.use.item, t) });
    case "advance":
      return t(card.reached ? "growth.card.reached" : "growth.card.advance", {
        name: name(card.characterId),
        tier: card.reached ?? card.tier,
      });
    case "benefit":
      return t(`growth.card.${card.status}`, { name: name(card.characterId) });
    case "journey":
      return t("travel.card.headline", { names: list(card.characterIds.map(name)), count: card.characterIds.length });
    case "project":
      return t(`workshop.headline.${card.goal.work}`, { name: name(card.characterId), title: card.goal.thing.name });
    case "round":
      return t(`chronicle.round.${card.ended ? "end" : card.round === 0 ? "start" : "number"}`, { round: card.round });
    default:
      return capital(tell(card, wording).headline);
  }
}

/** The GM reads a sealed outcome in violet, beneath the same sentence that the players read. */
export function publicOutcome({ outcome, terms }: EntryOf<"task">): NonNullable<EntryOf<"task">["outcome"]> | "sealed" {
  return outcome === null || terms.sealed ? "sealed" : outcome;
}
