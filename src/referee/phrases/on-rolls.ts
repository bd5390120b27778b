import { LIMITS } from "../../contract/common/limits.ts";
import type { Amount, Choice, CountsFor, Effect } from "../../rules/index.ts";
import { type Mention, opening } from "./mentions.ts";
import type { Passage } from "./passage.ts";
import { count, cut, type Phrasebook, says } from "./phrasebook.ts";
import { attackIn, type Scope, scopeOf } from "./scope.ts";
import type { Sentence } from "./sentences.ts";

// The effects that count for some rolls: which rolls, in what circumstance, and what is left to the holder's choice.

type RollKind = "skill" | "ease" | "asset" | "free-effort" | "damage";

export function namesRolls(text: string, { words }: Phrasebook): boolean {
  return text.length <= 2 * LIMITS.name && says(text, words.roll) && !says(text, words.notRolls);
}

/** "An asset on climbing", or "climbing tasks gain an asset". */
export function granted(kind: RollKind, most: number, mention: Mention, passage: Passage): Effect[] {
  const { book } = passage;
  const { head, tail, phrase } = mention;
  const amount = count(phrase, book);
  const subject = head.replace(book.words.gains, "").trim();
  const rolls = says(tail, book.words.lead) ? tail : subject !== head && namesRolls(subject, book) ? subject : "";
  return rolls === "" || amount > most ? [] : onRolls(kind, amount, scopeOf(rolls, book), mention, passage);
}

export function eased(scope: Scope, rolls: string, mention: Mention, passage: Passage): Effect[] {
  const { book, use } = passage;
  const steps = count(mention.phrase, book);
  const hinders = says(mention.phrase, book.words.less);
  if (steps > LIMITS.steps || says(rolls, book.words.forOthers)) return [];
  // What is hindered is most often a foe, so the text must say that it is the holder.
  const alone = !use.paid && !use.action && !use.item && !passage.first(book.who.other);
  const mine = says(opening(rolls), book.who.self) || scope.same === "attack" || alone;
  if (hinders && !mine && !(use.item && says(mention.before, book.who.third) && !passage.first(book.who.other)))
    return [];
  return onRolls("ease", hinders ? -steps : steps, scope, mention, passage);
}

/** "Two of the following skills", or "that task" after "choose one". Null if no choice is in question. */
export function chosen(
  kind: "skill" | "damage",
  amount: Amount,
  scope: Scope,
  mention: Mention,
  passage: Passage,
): Effect[] | null {
  const { book, first } = passage;
  const { words } = book;
  const { tail, sentence } = mention;
  const own = says(tail, words.choice);
  const offer = own
    ? tail
    : scope.same === "task" || says(tail, words.thatKind) || says(sentence.condition, words.thatKind)
      ? cut(first(words.choice)?.main ?? "", words.choice)[1] || undefined
      : undefined;
  if (offer === undefined) return says(tail, words.thatKind) && kind === "skill" ? [] : null;
  const made: Choice["made"] = first(words.daily) ? "daily" : passage.use.paid || passage.use.item ? "use" : "once";
  const [what = ""] = offer.split(/[:,]/);
  const [noun] = cut(what, words.relative);
  if (made === "use" || first(words.choice)?.condition) return [];
  const parts: { choice: Choice; countsFor?: CountsFor } = says(noun, words.attack)
    ? { choice: { of: "weapon", made }, countsFor: { roll: "attack" } }
    : says(noun, words.defence)
      ? { choice: { of: "stat", made }, countsFor: { roll: "defence" } }
      : { choice: { of: "task", made } };
  if (kind === "damage" && parts.choice.of !== "weapon") return [];
  return Array.from({ length: Math.min(count(what, book), 4) }, () => ({ kind, amount, ...parts }) as Effect);
}

export function onRolls(
  kind: RollKind,
  amount: Amount,
  scope: Scope,
  { deed, sentence, before, head, tail }: Mention,
  passage: Passage,
): Effect[] {
  const { book, first, use } = passage;
  const { words } = book;
  if (says(sentence.whole, words.choice) || says(tail, words.forOthers)) return [];
  // A "while" in an earlier clause may hold for this one too.
  if (says(deed === "eased" ? before.replace(head, "") : before, words.unless)) return [];
  const condition = sentence.condition || (scope.same === "attack" ? sentence.earlier : "");
  const circumstance = circumstanceOf([condition, scope.circumstance], sentence, passage.sentences);
  if (scope.same === "task" && !circumstance) return [];
  // "This attack" of something that is always on, or any attack of a thing, is one that the text has described.
  const described = use.item ? !use.cypher && use.attacks : scope.same && !use.paid && !use.action && kind !== "damage";
  if (described && !circumstance && scope.rolls.every(({ roll }) => roll === "attack")) return [];
  // Which roll comes next can be told only by a short name.
  if (
    says(`${head} ${tail}`, words.next) &&
    scope.rolls.some(({ tasks }) => tasks?.some((task) => task.split(" ").length > 2))
  )
    return [];
  // An ability's own attack is not one of the weapons that a move joins.
  if (scope.same === "attack" && use.attacks && first(book.does.attack)) return [];
  const strike =
    scope.same === "attack"
      ? attackIn(
          use.paid && !use.item
            ? passage.sentences
                .slice(0, 2)
                .map(({ main }) => main)
                .join(" ")
            : sentence.main,
          book,
        )
      : "attack";
  return scope.rolls.map(({ tasks, ...roll }) => {
    const countsFor: CountsFor = {
      ...roll,
      ...(roll.circumstance && { circumstance: sentence.spell(roll.circumstance) }),
      ...(roll.roll === "attack" && { roll: strike }),
      ...(tasks && { tasks: tasks.map(sentence.spell) }),
      ...(circumstance && {
        circumstance: [sentence.spell(roll.circumstance ?? ""), circumstance].filter(Boolean).join(", "),
      }),
    };
    return { kind, amount, ...(Object.keys(countsFor).length > 0 && { countsFor }) } as Effect;
  });
}

export function circumstanceOf(
  [condition, limit]: [string, string],
  sentence: Sentence,
  all: readonly Sentence[] = [],
): string {
  const source = all.find((each) => each.condition === condition) ?? sentence;
  return [condition && source.spell(condition), sentence.spell(limit)].filter(Boolean).join(", ");
}
