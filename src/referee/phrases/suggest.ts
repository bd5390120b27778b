import { LIMITS } from "../../contract/common/limits.ts";
import type { LibraryEntry } from "../../contract/library/entry.ts";
import { type Effect, type Span, triggerOf } from "../../rules/index.ts";
import { ENGLISH } from "./english.ts";
import { type Mention, mentionsIn, opening, recipientIn } from "./mentions.ts";
import { namesRolls } from "./on-rolls.ts";
import { type Passage, passageOf, useOf } from "./passage.ts";
import { compile, cut, numberIn, type Phrasebook, says } from "./phrasebook.ts";
import { READINGS } from "./readings.ts";
import type { Sentence } from "./sentences.ts";
import { SPANISH } from "./spanish.ts";

const BOOKS = [SPANISH, ENGLISH].map(compile);
/** A text with more is a list of powers or a table, of which only one holds at a time. */
const MOST_MENTIONS = LIMITS.effects;
/** What a text is for comes early. A phrase that first turns up later is a remark on something else. */
const OPENING_SENTENCES = 6;
const ON_ROLLS: readonly Effect["kind"][] = ["skill", "ease", "asset", "free-effort", "damage"];
const AT_ONCE: readonly Effect["kind"][] = ["attack", "heal", "harm", "action"];

/** What an entry's text says that it does, in Spanish or English, for a person to accept. In doubt it gives nothing. */
export function suggestEffects(entry: LibraryEntry): Effect[] {
  const use = useOf(entry);
  if (!use) return [];
  for (const book of BOOKS) {
    const effects = read(passageOf(use, book));
    if (effects.length > 0) return effects.filter((effect) => !isHeld(entry, effect));
  }
  return [];
}

/** Its figures say so already. An attack that stands for an ability has that ability's text, and its damage. */
function isHeld({ kind, details }: LibraryEntry, effect: Effect): boolean {
  if (kind === "weapon") return details.cost > 0 && effect.kind === "damage";
  return (
    kind === "ability" && triggerOf(effect) === "always" && !!details.counted?.some((each) => each === effect.kind)
  );
}

function read(passage: Passage): Effect[] {
  const { book, sentences, first } = passage;
  const example = first(book.words.example);
  const mentions = sentences
    // A worked example may run on for several sentences.
    .slice(0, example && sentences.indexOf(example))
    .filter(({ whole, main }) => !says(main || whole, book.words.aside) && !says(whole, book.words.remark))
    .flatMap((sentence) => mentionsIn(sentence, book));
  if (mentions.length > MOST_MENTIONS || first(book.words.table)) return [];
  // What follows a roll on a table is only one of its rows.
  const row = first(book.words.row);
  if (row && mentions.some(({ sentence }) => sentences.indexOf(sentence) >= sentences.indexOf(row))) return [];
  const effects: Effect[] = [];
  let unread = first(book.words.beyond) !== undefined;
  // No effect can say that it ends early, needs a roll first, has a drawback or works only so often.
  let limited = (first(book.words.proviso) ?? first(book.words.limited)) !== undefined;
  for (const mention of mentions) {
    if (effects.length === 0 && sentences.indexOf(mention.sentence) >= OPENING_SENTENCES) break;
    // Once a blow has been passed over, a later one is its splash and a condition is its own.
    const blows = mentions.slice(0, mentions.indexOf(mention)).some(({ deed }) => deed === "attack");
    const orphan =
      blows && ["attack", "condition"].includes(mention.deed) && !effects.some(({ kind }) => kind === "attack");
    // An ability has no level, so the one that it names is somebody else's.
    const foreign = !passage.use.item && says(mention.phrase, book.words.level);
    const said = orphan || foreign ? [] : effectsOf(mention, passage);
    const known = new Set(effects.map((effect) => JSON.stringify(effect)));
    // A second blow is the first one told again, or its splash, unless it harms in another way.
    const again = (effect: Effect): boolean =>
      known.has(JSON.stringify(effect)) ||
      (effect.kind === "attack" && effects.some((other) => other.kind === "attack" && other.harms === effect.harms)) ||
      // A second figure for added damage may replace the first or join it.
      (effect.kind === "damage" && effects.some((other) => other.kind === "damage" && other.amount !== effect.amount));
    const scaled = byLevel(said, mention, passage);
    effects.push(...(scaled ?? said).filter((effect) => !again(effect)));
    limited ||= !scaled || said.some((effect) => outruns(effect, mention, passage));
    unread ||= said.length === 0 ? isLost(mention, effects, passage) : goesOn(mention, book);
  }
  // A use that only hinders its holder is the price of something that was not understood. A move may put that to the GM.
  const price = (effect: Effect): boolean =>
    effect.kind === "ease" &&
    Number(effect.amount) < 0 &&
    (effect.when === "action" || (effect.when === "move" ? !unread : mentions.length > effects.length));
  if (effects.every(price) || effects.length >= LIMITS.effects) return [];
  // A limit goes to the GM with each use. What is always on has no use, so there it would be lost.
  if (limited && effects.some(({ when }) => when === undefined)) return [];
  if (!unread && !limited) return effects;
  const move = effects.some(({ when }) => when === "move" || when === "hit");
  return [...effects, { kind: "ask", when: move ? "move" : "action" }];
}

function effectsOf(mention: Mention, passage: Passage): Effect[] {
  const { book } = passage;
  const { words } = book;
  const { deed, sentence, head, before } = mention;
  const withEffort = says(`${sentence.condition} ${before} ${mention.tail}`, words.effort);
  if (withEffort && deed !== "effort" && deed !== "lighten" && !says(before, book.does.effort)) return [];
  if (deed !== "eased" && says(head, words.not)) return [];
  if (deed !== "attack" && says(sentence.main, words.otherwise)) return [];
  // An "if" in the middle of a sentence is a condition that nothing here has kept.
  if (says(before, words.supposing) || says(sentence.whole, words.restricts)) return [];
  const on = recipientOf(mention, passage);
  if (!on) return [];
  return READINGS[deed](mention, passage).flatMap((effect) => {
    // Cut short, a circumstance might lose the very words that limit it.
    if ((effect.countsFor?.circumstance?.length ?? 0) > LIMITS.name) return [];
    const timed = withTime(effect, mention, passage);
    if (!timed || on === "holder") return timed ?? [];
    const helps = "amount" in timed && !String(timed.amount).startsWith("-") && !passage.first(words.creates);
    return timed.lasts && helps && !sentence.condition ? { ...timed, on } : [];
  });
}

function recipientOf(
  { deed, before, phrase, head, tail, sentence }: Mention,
  { book, use, first }: Passage,
): Effect["on"] | null {
  const { who } = book;
  if (deed === "companion") return "holder";
  // A text about a companion goes on to tell what the companion can do.
  if (first(book.does.companion) || (says(sentence.condition, who.friend) && !says(before + phrase, who.self)))
    return null;
  // With someone else about, only "you" makes it the holder's.
  const other = says(`${sentence.condition} ${before}`, book.words.bystander);
  if (other && (deed === "damage" || deed === "eased") && !says(before, who.self)) return null;
  if (deed === "recovery" && other) return null;
  if (deed === "eased" || deed === "eases") {
    const [rolls] = cut(opening(deed === "eased" && head ? head : tail), book.words.against);
    const whose = recipientIn(rolls, use.item, book);
    if (whose !== "holder" || says(rolls, who.self)) return whose;
    if (deed === "eases") return recipientIn(before, use.item, book) === "holder" ? whose : null;
  }
  // In "your attacks gain an asset" it is the rolls that gain it, and no third person.
  if (deed === "asset" && says(head, book.words.gains) && namesRolls(head, book) && says(opening(head), who.self))
    return recipientIn(before.trim().replace(book.words.gains, ""), use.item, book);
  // These name a foe whoever does them.
  if (["attack", "damage", "condition", "eased"].includes(deed))
    return says(before, who.friend) || says(before, who.allies) ? null : "holder";
  return recipientIn(deed === "skill" ? before + phrase : before, use.item, book);
}

/** effect.duration: says when an effect comes into play and how long it lasts, or gives null if the text does not. */
function withTime(effect: Effect, { sentence, head, tail, after }: Mention, passage: Passage): Effect | null {
  const { book, use, first } = passage;
  const { words } = book;
  const { kind } = effect;
  if (effect.when === "hit") return sentence.lasts ? { ...effect, lasts: sentence.lasts } : null;
  if (AT_ONCE.includes(kind)) return { ...effect, when: "action" };
  const passive = !use.paid && !use.action;
  if (effect.choice) return passive || effect.choice.made === "daily" ? effect : null;
  const onRoll = ON_ROLLS.includes(kind);
  const roll = effect.countsFor?.roll;
  const attack = roll === "attack" || roll === "melee" || roll === "ranged";
  const strike = first(words.strike);
  if (onRoll && (says(`${head} ${tail}`, words.next) || (kind === "free-effort" && use.cypher)))
    return passive ? null : { ...effect, when: "action", lasts: { for: "roll" } };
  // What is paid for on top of another ability lasts as that one does, which this text does not say.
  if (use.paid && !use.item && !sentence.lasts && says(sentence.condition, words.depends)) return null;
  // The round in "your attack dazes it for one round" is the foe's.
  if (attack && !use.item && !passive && strike && !sentence.timed && !first(words.initiates))
    return { ...effect, when: "move" };
  const innate = passive && !use.item;
  // Where nothing is ever activated, a time late in the sentence is as likely to be another clause's.
  if (innate && sentence.lasts && !sentence.timed && says(after, words.and)) return null;
  const lasts = spanFor(sentence, innate && !says(sentence.whole, words.while), passage);
  // Gear that helps "all tasks" means those that its text has listed.
  if (onRoll && !effect.countsFor && use.item && !use.paid && !sentence.lasts) return null;
  if (lasts) return passive && sentence.condition ? null : { ...effect, when: "action", lasts };
  // Nothing helps every roll there is for ever.
  if (onRoll && !effect.countsFor && (passive || use.item)) return null;
  if (passive) return effect;
  if (use.item && !use.cypher && !first(words.activated) && !first(words.someTime) && !onRoll) return effect;
  if (!onRoll || first(words.someTime)) return null;
  // Training in a task is seldom bought by the roll, and a roll that is named late is the ability's own.
  const doubtful = !attack && !use.item && (kind === "skill" || passage.sentences.indexOf(sentence) > 1);
  // An artifact that is not said to be activated may deplete by the day, and not by the roll.
  const worn = use.item && !sentence.condition && !first(words.activated);
  if (!use.cypher) return doubtful || worn ? null : { ...effect, when: "move" };
  return passage.sentences.length === 1 ? { ...effect, when: "action", lasts: { for: "roll" } } : null;
}

/** A sentence's own duration, or else the nearest before it, or else one that is said of it afterwards. */
function spanFor(sentence: Sentence, alone: boolean, { book, sentences }: Passage): Span | undefined {
  if (sentence.lasts || (alone && !sentence.follows)) return sentence.lasts;
  const at = sentences.indexOf(sentence);
  // A time that is given after another effect, under its own condition, is that one's.
  const after = sentences.slice(at + 1);
  const turn = after.findIndex((next) => next.condition !== "" && mentionsIn(next, book).length > 0);
  const later = after
    .slice(0, turn < 0 ? undefined : turn)
    .filter(({ whole }, gap) => gap === 0 || says(whole, book.words.persists));
  const others = [...sentences.slice(0, at).reverse(), ...later];
  return others.find(({ lasts, whole }) => lasts && !says(whole, book.words.effort))?.lasts;
}

/** "+1 to Armor (+2 if the cypher is level 5 or higher)". Null if that cannot be settled here. */
function byLevel(effects: Effect[], { sentence }: Mention, { book, use }: Passage): Effect[] | null {
  const [rider] = sentence.whole.matchAll(book.words.rider);
  if (!rider || effects.length === 0) return effects;
  if (use.level === undefined) return null;
  if (use.level < (numberIn(rider[0], book) ?? 0)) return effects;
  const instead = sentence.whole.slice(sentence.whole.lastIndexOf("(", rider.index) + 1, rider.index).trim();
  const amount = numberIn(instead, book);
  const raises = ({ kind }: Effect): boolean => ["armor", "pool", "edge", "damage", "recovery"].includes(kind);
  if (!amount || !says(instead, book.words.figure) || mentionsIn(sentence, book).length > 1 || !effects.every(raises))
    return null;
  return effects.map((effect) => ({ ...effect, amount }) as Effect);
}

/** Whether an effect leaves out the time within which its one roll must come, or the condition on starting it. */
function outruns({ lasts, countsFor }: Effect, { sentence }: Mention, { sentences }: Passage): boolean {
  if (lasts?.for === "roll") return sentence.lasts !== undefined;
  return lasts !== undefined && !countsFor?.circumstance && Boolean(sentences[0]?.condition);
}

/** Whether a phrase that gave nothing was something that a use does, and not a denial or a repetition. */
function isLost(
  { deed, phrase, head, sentence }: Mention,
  effects: readonly Effect[],
  { book, use }: Passage,
): boolean {
  // Nobody should accept the gains of an ability and be spared its drawback.
  if (deed === "eased" && says(phrase, book.words.less) && !use.item && !use.paid && says(head, book.who.self))
    return true;
  const explains = deed === "eased" && effects.some(({ kind }) => kind === "condition");
  // Effort adds damage by the rules, whatever a text repeats of them.
  if (deed === "damage" && says(sentence.whole, book.words.effort)) return false;
  const said = deed === "attack" && (!use.attacks || says(sentence.whole, book.words.miss));
  return (use.paid || use.action) && !explains && !said && !says(head, book.words.not);
}

/** A blow that goes on in later rounds, or that also does something for which there is no phrase. */
function goesOn({ deed, tail, after }: Mention, { words }: Phrasebook): boolean {
  return (
    (deed === "attack" && says(tail, words.eachRound)) ||
    ((deed === "attack" || deed === "damage") && says(after, words.also))
  );
}
