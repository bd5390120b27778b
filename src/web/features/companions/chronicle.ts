import type { EntryOf } from "../../../contract/game/entries.ts";
import { succeeded } from "../../../rules/index.ts";
import { type Brief, joined, leftBy, type Pip, type Sentence } from "../../kit/entries/brief.ts";
import type { CardView } from "../../kit/entries/kinds.ts";
import type { Step } from "../../kit/entries/Steps.tsx";
import { strikes } from "../../kit/entries/strikes.ts";
import type { Told } from "../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../kit/entries/wording.ts";
import { modifierStep } from "../../kit/entries/working.ts";

type Card = EntryOf<"companion">;

/** fight.companion: a card with no roll is one quiet line. */
export function tellCompanion(card: Card, wording: Wording): Told {
  const { t } = wording;
  const { companion, deed, roll, wound } = card;
  const other = "npc" in deed ? deed.npc.name : "ally" in deed ? deed.ally.name : wording.name(card.characterId);
  const won = roll !== null && succeeded(roll.outcome);
  const rolls = deed.kind === "attack" || deed.kind === "defence" || (deed.kind === "task" && roll);
  const key = rolls
    ? (`${deed.kind as "attack"}.${won ? "won" : "lost"}` as const)
    : (`does.${deed.kind as "pass"}` as const);
  const hurt = deed.kind === "defence" ? companion.name : other;
  // What gets through a foe's Armor is the GM's secret until its health is revealed.
  const secret = deed.kind === "attack" && wording.isSecret(deed.npc.id, "healthRevealed");
  return {
    headline: t(`chronicle.companion.${key}`, { name: companion.name, other }),
    details: [
      "title" in deed && deed.title,
      deed.kind === "move" && t(`words.distance.${deed.distance}`),
      deed.kind === "attacked" && deed.status === "withdrawn" && t("chronicle.companion.withdrawn"),
      wound && t("chronicle.companion.damage", { damage: (secret ? null : wound.dealt) ?? wound.damage }),
      ...leftBy(wound ? [wound] : [], wording),
      wound?.felled && t("chronicle.companion.falls", { name: hurt }),
    ],
    steps: [...working(card, wording), ...armorSteps(card, secret, wording)],
    quiet: rolls ? undefined : "fight.companion",
  };
}

export function dieOf({ roll }: Card): Pip | null {
  return roll?.die ? { value: roll.die, look: succeeded(roll.outcome) ? "success" : "failure" } : null;
}

/** Attacks on it share the line of those on the party, and all that it does shares one of its own. */
export function briefCompanion(card: Card, wording: Wording): Brief {
  const { deed } = card;
  if (deed.kind !== "attacked") return { ...doings([card], wording), die: dieOf(card), together: doings, last: true };
  return deed.status === "withdrawn" ? { details: tellCompanion(card, wording).details ?? [] } : { together: strikes };
}

/** "Brea esquiva 1 de 2 · Brea derriba a Cría 6 · Brea: 3 de daño, Veneno". */
function doings(cards: readonly CardView[], wording: Wording): Sentence {
  const all = cards.filter((card) => card.kind === "companion");
  const told = [...new Map(all.map(({ companion }) => [companion.id, companion.name]))].map(([id, name]) => {
    const own = all.filter(({ companion }) => companion.id === id);
    const defences = own.filter(({ deed }) => deed.kind === "defence");
    const [count, total] = [defences.filter(({ roll }) => roll && succeeded(roll.outcome)).length, defences.length];
    const share = count === total ? "all" : count === 0 ? "none" : "some";
    const deeds = own.filter((card) => total === 1 || !defences.includes(card)).map((card) => deedText(card, wording));
    const harm = harmOn(defences, wording);
    return {
      text: joined([total > 1 && wording.t(`chronicle.brief.dodges.${share}`, { name, count, total }), ...deeds]),
      harm: harm && total < all.length ? `${name}: ${harm}` : harm,
    };
  });
  return { text: joined(told.map(({ text }) => text)), harm: joined(told.map(({ harm }) => harm)) };
}

function deedText(card: Card, wording: Wording): string {
  const { deed, wound, companion } = card;
  if (deed.kind === "attack" && wound?.felled)
    return wording.t("chronicle.companion.fells", { name: companion.name, other: deed.npc.name });
  const { headline, details = [] } = tellCompanion(card, wording);
  return deed.kind === "defence" ? headline : joined([headline, ...details]);
}

function harmOn(cards: readonly Card[], wording: Wording): string {
  const { t } = wording;
  const wounds = cards.flatMap(({ wound }) => wound ?? []);
  const damage = wounds.reduce((sum, { dealt }) => sum + (dealt ?? 0), 0);
  const falls = cards.map(({ wound, companion }) => wound?.felled && t("chronicle.companion.falls", companion));
  const parts = [damage > 0 && t("chronicle.companion.damage", { damage }), ...leftBy(wounds, wording), ...falls];
  return parts.filter(Boolean).join(", ");
}

function working({ roll }: Card, wording: Wording): Step[] {
  if (!roll) return [];
  const { t } = wording;
  const { difficulty, target, outcome, secret } = roll;
  const steps = roll.modifiers.map((modifier) => modifierStep(modifier, wording));
  if (difficulty !== null && target !== null) {
    const eased = target === 3 * difficulty ? difficulty : `${difficulty} → ${target / 3}`;
    const rating = t("cards.terms.difficulty", { difficulty: eased });
    const text = target > 0 ? t("cards.step.target", { rating, target }) : rating;
    steps.push({ rule: "task.target", text, ...(secret && { tone: "secret" }) });
  }
  if (outcome === "routine" || outcome === "impossible")
    steps.push({ rule: `task.${outcome}`, text: t(`words.outcome.${outcome}`) });
  return steps;
}

function armorSteps({ wound }: Card, secret: boolean, { t }: Wording): Step[] {
  const armor = wound ? wound.damage - (wound.dealt ?? wound.damage) : 0;
  const text = t("chronicle.damage.armor", { armor });
  return armor > 0 ? [{ rule: "damage.armor", text, ...(secret && { tone: "secret" }) }] : [];
}
