import { LIMITS } from "../../contract/common/limits.ts";
import type { CountsFor } from "../../rules/index.ts";
import { cut, keysIn, type Phrasebook, says } from "./phrasebook.ts";

/** The rolls that some words name, such as "stealth and Speed defense tasks while underwater". */
export interface Scope {
  /** One for each effect that it takes to cover them. Their words are still folded. */
  readonly rolls: readonly CountsFor[];
  readonly circumstance: string;
  /** The words only point back: "that task", "this attack". */
  readonly same?: "task" | "attack";
}

/** `melee` or `ranged` only if the words name one and not the other. */
export function attackIn(text: string, { words }: Phrasebook): "attack" | "melee" | "ranged" {
  const [melee, ranged] = [says(text, words.melee), says(text, words.ranged)];
  return melee === ranged ? "attack" : melee ? "melee" : "ranged";
}

export function scopeOf(text: string, book: Phrasebook): Scope {
  const { words, rolls } = book;
  const [named, proviso] = cut(text, words.unless);
  const list = named.replace(words.lead, "").replace(/^ |,$/g, "");
  const [head, narrowing] = cut(list, words.narrowing);
  const circumstance = `${narrowing} ${proviso}`.trim();
  if (says(head, rolls.same)) return { rolls: [{}], circumstance, same: "task" };
  if (says(head, rolls.sameAttack)) return { rolls: [{ roll: "attack" }], circumstance, same: "attack" };
  const kinds = rollsIn(head, book);
  // "Tasks that involve sight" is a task by its words, where "attacks with axes" is an attack in a circumstance.
  const whole = kinds.length > 0 && kinds.every(({ roll, stat }) => roll ?? stat);
  // In "melee attacks and attacks with darts", the darts are only the second's.
  if (
    whole &&
    narrowing &&
    kinds.filter(({ roll }) => roll !== "defence").length > 1 &&
    kinds.at(-1)?.roll === "attack"
  )
    return { rolls: [...kinds.slice(0, -1), { ...kinds.at(-1), circumstance: narrowing }], circumstance: proviso };
  return whole ? { rolls: kinds, circumstance } : { rolls: rollsIn(list, book), circumstance: proviso };
}

function rollsIn(list: string, book: Phrasebook): CountsFor[] {
  const items = itemsOf(list, book);
  const defence = items.some((item) => says(item, book.rolls.defence));
  const rolls: CountsFor[] = [];
  const tasks: string[] = [];
  for (const item of items) {
    const [kind] = keysIn(item, book.rolls).filter((key) => !key.startsWith("same"));
    const [stat] = keysIn(item, book.stats);
    const [weight] = keysIn(item, book.weights);
    if (kind === "any") rolls.push({});
    else if (kind === "initiative") rolls.push({ roll: kind });
    else if (kind === "defence" || (kind === "stat" && defence && /^\w+$/.test(item)))
      rolls.push({ roll: "defence", ...(stat && { stat }) });
    else if (kind === "stat") rolls.push({ ...(stat && { stat }) });
    else if (kind === "attack" || (weight && !item.includes(" ")))
      rolls.push({ roll: attackIn(item, book), ...(stat && { stat }), ...(weight && { weight }) });
    else if (says(item, book.words.fighting)) rolls.push({ roll: attackIn(item, book), circumstance: item });
    // Neither a defence that was not understood nor "that creature" is the name of a task.
    else if (says(item, book.words.defence) || says(item, book.words.vague)) return [];
    else tasks.push(item);
  }
  if (tasks.length === 0) return rolls;
  if (standAlone(tasks, book)) return [{ tasks }, ...rolls];
  // A list that cannot be split is still right as one task.
  const whole = [list.replace(book.words.filler, "")];
  return rolls.length === 0 && standAlone(whole, book) ? [{ tasks: whole }] : [];
}

/** Whether each item of a list names a task by itself, and shares no words with its neighbours. */
function standAlone(tasks: readonly string[], { words }: Phrasebook): boolean {
  if (tasks.length > LIMITS.claims || tasks.some((task) => task.length > LIMITS.name || says(task, words.pointsBack)))
    return false;
  const [last = "", ...earlier] = [...tasks].reverse();
  if (earlier.length === 0) return true;
  const short = (task: string): boolean => !task.includes(" ");
  // "Mending and selling nets": the nets may belong to both.
  const alike = (task: string): boolean => short(task) && says(task, words.verb) === says(last, words.verb);
  if (!short(last) && earlier.every(alike)) return false;
  // "Steering a barge, raft or skiff": after a longer item, the next must start as a task does.
  return tasks.every((task, at) => {
    const before = tasks[at - 1] ?? "";
    if (short(before)) return true;
    return says(task, words.taskWord) && !says(task, words.and) && (!short(task) || before.split(" ").length === 2);
  });
}

/** "Climbing and jumping" are two tasks, but "identifying plants and creatures" is one. */
function itemsOf(list: string, { words }: Phrasebook): string[] {
  const bare = (item: string): string => item.trim().replace(words.filler, "");
  const whole = bare(list);
  if (says(whole, words.relative)) return [whole];
  const items: string[] = [];
  const parts = list.split(", ");
  for (const part of parts) {
    let from = 0;
    for (const { 0: joint, index } of part.matchAll(words.and)) {
      const [left, right] = [bare(part.slice(from, index)), part.slice(index + joint.length).trim()];
      const listed = left === "" || (parts.length > 1 && !left.includes(" "));
      if (!listed && !says(right, words.taskWord) && !says(bare(right), words.taskWord)) continue;
      items.push(left);
      from = index + joint.length;
    }
    items.push(bare(part.slice(from)));
  }
  return items.filter((item) => item !== "");
}
