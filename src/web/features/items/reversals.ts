import type { Reversal, Shift } from "../../../contract/corrections/cards.ts";
import { changeText } from "../../kit/entries/change.ts";
import { counted, publicName, type Wording } from "../../kit/entries/wording.ts";
import { labelText } from "./label.ts";

/** What a correction did to items, time and growth; or with `missed`, what it should have done and could not. */
export function reversalLines(reversals: readonly Reversal[], missed: boolean, wording: Wording): string[] {
  return reversals.filter((reversal) => reversal.missed === missed).map((reversal) => lineOf(reversal, wording));
}

export function numberName(what: Shift["what"], t: Wording["t"]): string {
  if (what === "track" || what === "money") return t(`corrected.numbers.${what}`);
  return what === "xp" ? t("words.xp") : t(`words.stat.${what}`);
}

function lineOf({ characterId, what, missed }: Reversal, wording: Wording): string {
  const { t } = wording;
  const name = characterId === null ? t("items.undone.stash") : wording.name(characterId);
  const moved = (amount: number, points: string): string =>
    missed
      ? t(amount > 0 ? "corrected.notBack" : "corrected.gone", { name, points })
      : t(amount > 0 ? "cards.regains" : "corrected.loses", { name, points });
  switch (what.kind) {
    case "item":
      return moved(what.amount, labelText({ ...what.item, quantity: Math.abs(what.amount) }, t));
    case "item-state":
      return t(missed ? "corrected.itemChanged" : "items.undone.restored", {
        name,
        item: publicName(what.item, t),
      });
    case "gear":
      return moved(what.amount, counted(what.name, Math.abs(what.amount)));
    case "money":
      return moved(what.amount, t("cards.money", { money: Math.abs(what.amount) }));
    case "time":
      return t(missed ? "corrected.timeGone" : what.minutes < 0 ? "corrected.time" : "corrected.timeAgain", {
        name,
        time: wording.time(Math.abs(what.minutes)),
      });
    case "sheet": {
      const { label, text } = changeText(what.change, wording);
      return missed ? t("corrected.builtOn", { name, label }) : `${name} · ${label}: ${text}`;
    }
    case "project":
      return t(what.open ? "items.undone.reopened" : "items.undone.finished", { project: what.name });
    case "understanding":
      return t(what.understood ? "corrected.understands" : "corrected.forgets", { name });
    case "recovery":
    case "first-aid":
    case "position":
      return t(missed ? `corrected.kept.${what.kind}` : `corrected.given.${what.kind}`, { name });
    case "unpaid":
      return t("corrected.unpaid", {
        name,
        points: t("cards.points", { points: what.points, stat: t(`words.stat.${what.stat}`) }),
      });
    case "adjusted":
      return t("corrected.adjusted", { name, what: numberName(what.number, t) });
    default:
      return t(`corrected.kept.${what.kind}`, { name });
  }
}
