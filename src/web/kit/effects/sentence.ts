import type { TFunction } from "i18next";
import { type Amount, type Effect, type EffectOf, parseAmount, type Scale, type Stat } from "../../../rules/index.ts";
import type { Format } from "../../ui/format.ts";

/** What it takes to put an effect into words. A `Wording` will do. */
export interface Voice extends Pick<Format, "signed" | "list"> {
  readonly t: TFunction;
}

/** Where the source's level or the holder's tier is known, amounts are said as the numbers that they come to. */
type Known = Partial<Scale>;

/** "+1 de daño, en ataques cuerpo a cuerpo, cuando lo uso". It has no capital, and leaves out the effect's label. */
export function effectSentence(effect: Effect, voice: Voice, known: Known = {}): string {
  const { what, countsFor, on, lasts, when, choice } = effectParts(effect, voice, known);
  const head = effect.kind === "skill" ? [phrase(what, countsFor)] : [what, countsFor];
  return [...head, on, lasts, when, choice].filter(Boolean).join(", ");
}

/** For a move or a card: "+1 de daño", "aturde durante un asalto". */
export function effectShort(effect: Effect, voice: Voice, known: Known = {}): string {
  const { on, lasts } = effectParts(effect, voice, known);
  return phrase(effectGist(effect, voice, known), on, lasts);
}

/** All that a use does, for a menu. Those that last as long as each other say it once. */
export function effectsSummary(effects: readonly Effect[], voice: Voice, known: Known = {}): string {
  const bySpan = new Map<string, string[]>();
  for (const effect of effects) {
    const { countsFor, on, lasts } = effectParts(effect, voice, known);
    const does = phrase(effectGist(effect, voice, known), effect.kind !== "skill" && countsFor, on);
    bySpan.set(lasts, [...(bySpan.get(lasts) ?? []), does]);
  }
  return [...bySpan].map(([lasts, does]) => (lasts ? phrase(voice.list(does), lasts) : does.join("; "))).join("; ");
}

/** For a chip, which says for itself whom it is on and how long it has left: "+1 de Armadura". */
export function effectGist(effect: Effect, voice: Voice, known: Known = {}): string {
  const { t } = voice;
  if (effect.kind === "skill") return phrase(t(`sentence.skill.${skillOf(effect)}`), scopeText(effect, voice));
  if (effect.kind === "ask") return t("sentence.ask");
  if (effect.kind === "armor" && effect.amount === 0 && effect.speedCost)
    return t("sentence.armorCost", { signed: voice.signed(effect.speedCost) });
  if (effect.kind !== "condition") return phrase(measuredText(effect, voice, known), ...qualifiers(effect, voice));
  if (effect.name === "named") return effect.label ?? "";
  const inflicted = (effect.name === "dazed" || effect.name === "stunned") && effect.name;
  return inflicted && (effect.when || effect.on) ? t(`sentence.${inflicted}`) : t(`words.condition.${effect.name}`);
}

export type Part = "what" | "countsFor" | "on" | "lasts" | "when" | "choice";

/** Each part of an effect's sentence; empty where it goes without saying. */
export function effectParts(effect: Effect, voice: Voice, known: Known = {}): Record<Part, string> {
  const { t } = voice;
  const { on, when = "always", choice } = effect;
  const gist = effect.kind === "skill" ? t(`sentence.skill.${skillOf(effect)}`) : effectGist(effect, voice, known);
  const details = detailsOf(effect, voice, known).filter(Boolean);
  return {
    what: details.length > 0 ? `${gist} (${details.join(effect.kind === "condition" ? "; " : ", ")})` : gist,
    countsFor: scopeText(effect, voice),
    on: on && on !== (when === "hit" || effect.kind === "attack" ? "target" : "holder") ? t(`sentence.on.${on}`) : "",
    lasts: spanText(effect, voice, known),
    when: when === "always" ? "" : t(`sentence.when.${when}`),
    choice: choice ? phrase(t(`sentence.choice.${choice.of}`), t(`sentence.made.${choice.made}`)) : "",
  };
}

const SKILLS = ["inability", "practised", "trained", "specialized"] as const;

function skillOf({ amount }: EffectOf<"skill">): (typeof SKILLS)[number] {
  return SKILLS[amount + 1] ?? "trained";
}

/** A text may have a gap for a word that this effect lacks. */
function phrase(...pieces: (string | false | undefined)[]): string {
  return pieces.filter(Boolean).join(" ").replace(/ +/g, " ").trim();
}

function ofStat(stat: Stat | undefined, { t }: Voice): string {
  return stat ? t("sentence.of", { stat: t(`words.stat.${stat}`) }) : "";
}

interface Said {
  /** Without its sign. */
  readonly amount: string;
  readonly negative: boolean;
  /** For a text's plural. */
  readonly count: number;
  /** It speaks of a level or a tier. */
  readonly scaled: boolean;
}

function say(amount: Amount, { t }: Voice, known: Known): Said {
  // An amount may still be being typed, and a draft keeps an empty one as null.
  const formula = parseAmount(amount ?? Number.NaN);
  if (!formula) return { amount: "…", negative: false, count: 2, scaled: false };
  const plus = formula.plus + formula.level * (known.level ?? 0) + formula.tier * (known.tier ?? 0);
  const open = (["level", "tier"] as const).filter((word) => formula[word] !== 0 && known[word] === undefined);
  const terms: [times: number, word: string][] = open.map((word) => [formula[word], t(`sentence.${word}`)]);
  if (formula.dice) terms.unshift([1, `${formula.dice.count}d${formula.dice.sides}`]);
  if (plus !== 0 || terms.length === 0) terms.push([plus, ""]);
  const negative = (terms[0]?.[0] ?? 0) < 0;
  const text = terms.map(([times, word], index) => {
    const size = Math.abs(times);
    const sign = index === 0 ? "" : times < 0 === negative ? " + " : " − ";
    return sign + (word ? (size === 1 ? word : `${size} × ${word}`) : size);
  });
  const scaled = open.length > 0;
  return {
    amount: scaled ? text.join("") : text.join("").replaceAll(" ", ""),
    negative,
    count: scaled || formula.dice ? 2 : Math.abs(plus),
    scaled,
  };
}

type Measured = Exclude<Effect, { kind: "skill" | "ask" | "condition" }>;

function measuredText(effect: Measured, voice: Voice, known: Known): string {
  const { t } = voice;
  const { amount, negative, count, scaled } = say(effect.amount, voice, known);
  const kind =
    effect.kind === "ease" && negative ? "hinder" : effect.kind === "recovery" && effect.rolls ? "rolls" : effect.kind;
  const of =
    effect.kind === "attack" || effect.kind === "harm"
      ? effect.harms && effect.harms !== "might" && t(`words.damageKind.${effect.harms}`)
      : "stat" in effect && ofStat(effect.stat, voice);
  const values = { amount, count, of: of || "", signed: `${negative ? "−" : "+"}${amount}` };
  if (!scaled || kind === "asset" || kind === "free-effort" || kind === "action") {
    return t(`sentence.does.${kind}`, values);
  }
  switch (kind) {
    case "ease":
    case "hinder":
    case "attack":
    case "heal":
    case "harm":
    case "companion":
      return t(`sentence.scaled.${kind}`, values);
    default:
      return t(negative ? "sentence.less" : "sentence.more", { amount, figure: t(`sentence.figure.${kind}`, values) });
  }
}

/** What even a chip would be untrue without. */
function qualifiers(effect: Measured, { t }: Voice): (string | false | undefined)[] {
  return [
    effect.kind === "armor" && effect.harms && t("sentence.against", { harms: t(`words.damageKind.${effect.harms}`) }),
    effect.kind === "attack" && effect.area && t("sentence.area"),
    "eachRound" in effect && effect.eachRound && t("sentence.eachRound"),
  ];
}

function detailsOf(effect: Effect, voice: Voice, known: Known): (string | false | undefined)[] {
  const { t, signed } = voice;
  const pierces = "ignoresArmor" in effect && effect.ignoresArmor && t("sentence.ignoresArmor");
  switch (effect.kind) {
    case "attack":
      return [
        t("sentence.rolledWith", { stat: t(`words.stat.${effect.stat}`) }),
        t("sentence.range", { range: t(`words.range.${effect.range}`) }),
        !!effect.minimum && t("sentence.minimum", { amount: effect.minimum }),
        pierces,
      ];
    case "armor":
      return [
        effect.amount !== 0 && !!effect.speedCost && t("sentence.speedCost", { signed: signed(effect.speedCost) }),
      ];
    case "companion":
      return (["health", "damage", "armor"] as const).map(
        (figure) => effect[figure] !== undefined && t(`sentence.${figure}`, { amount: effect[figure] }),
      );
    case "condition":
      return [effect.note, ...(effect.effects ?? []).map((inner) => effectSentence(inner, voice, known))];
    case "ask":
      return [effect.question];
    default:
      return [pierces];
  }
}

function scopeText({ kind, countsFor = {} }: Effect, voice: Voice): string {
  const { t, list } = voice;
  const { roll, stat, weight, weapon, action, tasks, circumstance } = countsFor;
  const on = t(kind === "skill" ? "sentence.trainedIn" : "sentence.countsOn");
  return phrase(
    (roll || stat) && t(`sentence.roll.${roll ?? "any"}`, { on, of: ofStat(stat, voice) }),
    weight && t(`sentence.weight.${weight}`),
    weapon && t("sentence.weapon", { weapon }),
    action && t("sentence.action", { action: t(`words.action.${action}`).toLowerCase() }),
    tasks && t("sentence.tasks", { tasks: list(tasks, "disjunction") }),
    circumstance,
  );
}

function spanText({ lasts }: Effect, voice: Voice, known: Known): string {
  if (!lasts) return "";
  const span = lasts.for;
  if (span === "roll" || span === "rest" || span === "ended") return voice.t(`sentence.lasts.${span}`);
  const { amount, count, scaled } = say(lasts.amount ?? 1, voice, known);
  return scaled
    ? voice.t(`sentence.lastsScaled.${span}`, { amount })
    : voice.t(`sentence.lasts.${span}`, { amount, count });
}
