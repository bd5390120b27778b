import type { Reversal } from "../../../contract/item-cards.ts";
import { changeText } from "../change.ts";
import type { Wording } from "../wording.ts";
import { counted, labelText } from "./label.ts";
import { publicName } from "./name.ts";

/** What a correction did to items, time and growth; or with `missed`, what it should have done and could not. */
export function reversalLines(reversals: readonly Reversal[], missed: boolean, wording: Wording): string[] {
  return reversals.filter((reversal) => reversal.missed === missed).map((reversal) => lineOf(reversal, wording));
}

function lineOf({ characterId, what }: Reversal, wording: Wording): string {
  const { t } = wording;
  const name = wording.name(characterId);
  const moved = (amount: number, points: string): string =>
    t(amount > 0 ? "cards.regains" : "cards.correction.loses", { name, points });
  switch (what.kind) {
    case "item":
      return moved(what.amount, labelText({ ...what.item, quantity: Math.abs(what.amount) }, t));
    case "item-state":
      return t("inventory.undone.restored", { name, item: publicName(what.item, t) });
    case "gear":
      return moved(what.amount, counted(what.name, Math.abs(what.amount)));
    case "time":
      return moved(what.minutes, t("inventory.undone.time", { minutes: Math.abs(what.minutes) }));
    case "sheet": {
      const { label, text } = changeText(what.change, wording);
      return `${name} · ${label}: ${text}`;
    }
    case "project":
      return t(what.open ? "inventory.undone.reopened" : "inventory.undone.finished", { project: what.name });
  }
}
