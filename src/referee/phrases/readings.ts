import { LIMITS } from "../../contract/common/limits.ts";
import { type Amount, type DamageKind, type Effect, STATS } from "../../rules/index.ts";
import type { Mention } from "./mentions.ts";
import { chosen, circumstanceOf, eased, granted, namesRolls, onRolls } from "./on-rolls.ts";
import type { Passage } from "./passage.ts";
import { count, cut, type Deed, keysIn, numberIn, type Phrasebook, says } from "./phrasebook.ts";
import { type Scope, scopeOf } from "./scope.ts";
import type { Sentence } from "./sentences.ts";

// What each phrase says, apart from when it counts and for how long. A reading gives nothing where it is in doubt.

const LONGEST_ITEM = 6;

type Reading = (mention: Mention, passage: Passage) => Effect[];

export const READINGS: Record<Deed, Reading> = {
  skill: (mention, passage) => {
    const { specialized, practised, less } = passage.book.words;
    const { phrase, tail } = mention;
    const amount = says(phrase, less) ? -1 : says(phrase, specialized) ? 2 : says(phrase, practised) ? 0 : 1;
    if (says(mention.before, passage.book.words.either)) return [];
    const scope = scopeOf(tail, passage.book);
    // One is practised only with weapons, whatever they are called.
    if (amount === 0 && scope.rolls.some(({ tasks }) => tasks))
      return onRolls("skill", 0, { rolls: [{ roll: "attack" }], circumstance: tail }, mention, passage);
    return chosen("skill", amount, scope, mention, passage) ?? onRolls("skill", amount, scope, mention, passage);
  },
  asset: (mention, passage) =>
    granted("asset", 2, mention, passage).filter(
      ({ countsFor }) => !passage.use.shield || countsFor?.roll !== "defence",
    ),
  effort: (mention, passage) => granted("free-effort", LIMITS.steps, mention, passage),
  eased: (mention, passage) => {
    const { tail } = mention;
    const { book } = passage;
    // Spanish may put the verb first.
    if (mention.head === "") return eased(scopeOf(tail, book), tail, mention, passage);
    const head = subjectOf(mention.head, book);
    if (!namesRolls(head, book) || (tail !== "" && tail.search(book.words.unless) !== 0)) return [];
    return eased(scopeOf(`${head} ${tail}`, book), head, mention, passage);
  },
  eases: (mention, passage) => {
    const [rolls, steps] = cut(mention.tail, passage.book.words.steps);
    if (!namesRolls(rolls, passage.book) || steps.replace(passage.book.words.steps, "") !== "") return [];
    return eased(scopeOf(rolls, passage.book), rolls, { ...mention, phrase: `${mention.phrase} ${steps}` }, passage);
  },
  damage: (mention, passage) => {
    const { book, use, first } = passage;
    const { phrase, tail, sentence } = mention;
    const amount = signed(phrase, book);
    const piercing = pierces(mention, book) && { ignoresArmor: true };
    if (says(tail, book.words.eachRound))
      return first(book.does.attack) && sentence.lasts
        ? [{ kind: "harm", amount, eachRound: true, when: "hit", ...piercing }]
        : [];
    if (harmIn(phrase, book) || says(sentence.main, book.words.hazard)) return [];
    const limit = limits(tail, book) ? tail : "";
    const read = scopeOf(limit, book);
    const attacks = read.rolls.length > 0 && read.rolls.every(({ roll }) => roll && roll !== "defence");
    const same = limit === "" || use.paid;
    const scope: Scope = attacks
      ? read
      : { rolls: [{ roll: "attack" }], circumstance: limit, ...(same && { same: "attack" }) };
    const effects =
      chosen("damage", amount, scope, mention, passage) ?? onRolls("damage", amount, scope, mention, passage);
    return effects.map((effect) => ({ ...effect, ...piercing }));
  },
  attack: (mention, { book, use, sentences, first }) => {
    const { phrase, sentence } = mention;
    const { words } = book;
    if (!use.attacks || says(sentence.whole, words.miss) || first(words.hazard)) return [];
    if (sentence.condition && !(use.paid && says(sentence.condition, words.depends))) return [];
    // An attack is one blow, within long range, rolled with the stat that pays for it.
    if (sentences.some((each) => says(each.whole, words.unusual) && !isBurn(each, book))) return [];
    const [named] = first(words.statAttack)?.whole.match(words.statAttack) ?? [];
    if (named && !says(named, book.stats[use.stat])) return [];

    const harms = harmIn(phrase, book);
    const blow = {
      amount: amountIn(phrase, book),
      ...(harms && { harms }),
      ...(pierces(mention, book) && { ignoresArmor: true }),
    };
    const told = sentences.slice(0, sentences.indexOf(sentence) + 1);
    // How far it is thrown comes before how wide it bursts, and is no less.
    const ranges = told.map(({ main }) => keysIn(main, book.ranges)[0]);
    const range = first(words.area) ? ranges.find(Boolean) : ranges.reverse().find(Boolean);
    const area = told.some(({ main }) => says(main, words.area)) || says(first(words.miss)?.whole ?? "", words.area);
    // Several targets that are not plainly an area, or a thing's burst with no word of how far it is sent.
    if (area ? use.item && range === "immediate" : told.some(({ main }) => says(main, words.several))) return [];
    if (!range) return use.cypher && !area && told.length === 1 ? [{ kind: "harm", ...blow, on: "target" }] : [];
    const [stated, after] = cut(first(words.miss)?.whole ?? "", words.miss);
    const miss = after.match(book.does.attack)?.[0] ?? stated.match(book.does.attack)?.at(-1);
    const minimum = miss && numberIn(miss, book);
    return [{ kind: "attack", ...blow, stat: use.stat, range, ...(area && { area }), ...(minimum && { minimum }) }];
  },
  armor: ({ phrase, tail, sentence }, { book, use }) => {
    const amount = amountIn(phrase, book);
    if (amount === use.rating || says(sentence.whole, book.words.choice) || says(tail, book.words.thatKind)) return [];
    const [, against] = cut(phrase.replace(book.words.scaled, ""), book.words.against);
    const [, limit] = cut(against || tail, book.words.against);
    // A proviso anywhere in the sentence may be the Armor's, and one too many costs only a tick.
    const [proviso = ""] = cut(sentence.main.replace(book.words.even, ""), book.words.unless)[1].split(/[,;]/);
    if (limit === "" && tail.search(book.words.relative) === 0) return [];
    const only = says(limit, book.words.everything) ? "" : limit || proviso;
    if (says(only, book.words.mental)) return sentence.condition ? [] : [{ kind: "armor", amount, harms: "intellect" }];
    const circumstance = circumstanceOf([sentence.condition, only], sentence);
    return [{ kind: "armor", amount, ...(circumstance && { countsFor: { circumstance } }) }];
  },
  lighten: ({ phrase }, { book }) => [
    { kind: "armor", amount: 0, speedCost: -Math.min(count(phrase, book), LIMITS.steps) },
  ],
  pool: (mention, passage) => raised("pool", mention, passage),
  edge: (mention, passage) => raised("edge", mention, passage),
  recovery: (mention, { book }) =>
    isPlain(mention, book) ? [{ kind: "recovery", amount: signed(mention.phrase, book) }] : [],
  heal: (mention, { book, use }) => {
    const { phrase, tail } = mention;
    if (!isPlain(mention, book) || !(use.paid || use.action) || says(mention.sentence.main, book.words.eachRound))
      return [];
    if (says(tail, book.words.random)) return [];
    const [stat] = keysIn(phrase, book.stats);
    const others = says(tail, book.who.other) || says(tail, book.who.target);
    const pool = stat ? { stat } : { choice: { of: "stat", made: "use" } as const };
    return [{ kind: "heal", amount: amountIn(phrase, book), ...pool, ...(others && { on: "target" }) }];
  },
  condition: ({ sentence }, { book, first }) => {
    if (!(first(book.words.strike) ?? first(book.does.attack)) || !sentence.lasts || sentence.condition) return [];
    return [{ kind: "condition", name: says(sentence.main, book.words.stunned) ? "stunned" : "dazed", when: "hit" }];
  },
  action: (mention, { book, use }) => (use.paid && isPlain(mention, book) ? [{ kind: "action", amount: 1 }] : []),
  companion: ({ phrase, sentence }, { book }) => {
    const level = count(phrase, book);
    return sentence.condition || level > LIMITS.difficulty ? [] : [{ kind: "companion", amount: level }];
  },
};

/** Added damage for a stated time, which is read apart from the blow that it follows. */
function isBurn({ main, lasts }: Sentence, { does }: Phrasebook): boolean {
  return lasts !== undefined && says(main, does.damage);
}

function amountIn(phrase: string, book: Phrasebook): Amount {
  const { level, tier, twice } = book.words;
  const scale = says(phrase, level) ? "level" : says(phrase, tier) ? "tier" : null;
  if (scale) return says(phrase, twice) ? `2*${scale}` : scale;
  const [, dice, sides, plus] = /\b([1-9]?)d(4|6|8|10|12|20)(?: ?(\+ ?[1-9]))?\b/.exec(phrase) ?? [];
  return sides ? `${dice || 1}d${sides}${plus?.replace(" ", "") ?? ""}` : count(phrase, book);
}

function signed(phrase: string, book: Phrasebook): Amount {
  const amount = amountIn(phrase, book);
  return typeof amount === "number" && says(phrase, book.words.less) ? -amount : amount;
}

function harmIn(phrase: string, book: Phrasebook): DamageKind | undefined {
  return says(phrase, book.words.ambient) ? "ambient" : keysIn(phrase, book.stats).find((stat) => stat !== "might");
}

/** What is not about a roll cannot be ticked, so it must hold without a condition. */
function isPlain({ sentence, tail }: Mention, { words }: Phrasebook): boolean {
  return sentence.condition === "" && !says(tail, words.unless);
}

/** Whether the words after a phrase say what it is for, or just go on with the story. */
function limits(tail: string, { words }: Phrasebook): boolean {
  return [words.lead, words.narrowing, words.unless].some((pattern) => tail.search(pattern) === 0);
}

/** A list of tasks starts with a short item. After anything longer comes a new clause, or one that is not understood. */
function subjectOf(head: string, { words }: Phrasebook): string {
  const [first = "", ...rest] = head.split(", ");
  if (rest.length === 0 || first.split(" ").length <= LONGEST_ITEM || says(first, words.against)) return head;
  const [joint, clause = ""] = rest.join(", ").split(/ (.*)/);
  return says(joint ?? "", words.and) ? clause : "";
}

/** Whether a blow ignores Armor, which a later blow in its sentence does not tell. */
function pierces({ phrase, sentence: { whole } }: Mention, { does, words }: Phrasebook): boolean {
  const at = whole.indexOf(phrase);
  return says(at < 0 ? whole : cut(whole.slice(at + phrase.length), does.damage)[0], words.ignoresArmor);
}

function raised(kind: "pool" | "edge", mention: Mention, { book }: Passage): Effect[] {
  const { phrase } = mention;
  if (!isPlain(mention, book) || says(mention.tail, book.words.choice) || says(mention.after, book.words.or)) return [];
  // Points to divide are offered all in one Pool, which is one way of dividing them.
  if (says(phrase, book.words.choice) || says(phrase, book.words.divides))
    return [{ kind, amount: count(phrase, book), choice: { of: "stat", made: "once" } }];
  const stats = says(phrase, book.words.every) ? STATS : keysIn(phrase, book.stats);
  return stats.map((stat) => ({ kind, amount: signed(phrase, book), stat }));
}
