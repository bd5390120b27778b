import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { same } from "../../../../referee/text/same.ts";
import type { PerStat } from "../../../../rules/index.ts";
import { merge } from "../../../client/drafts/merge.ts";
import { changedFields } from "../../../ui/Field.tsx";

// Play goes on while a form is open or put by. What was typed is laid over what play did, and undoes none of it.

type Item = { readonly name: string } & Record<string, unknown>;

/** What is gained and spent, so that two changes to it add up. */
const COUNTS = ["xp", "money", "quantity"];
const TEXTS = ["description", "notes", "text"];

/** The fields that `changes` touches, as this sheet has them. */
export function touchedIn(sheet: Sheet, changes: Changes): Changes {
  const pick = (values: object, keys: object): [string, unknown][] =>
    Object.entries(values).filter(([key]) => key in keys);
  return Object.fromEntries(
    pick(sheet, changes).map(([field, value]) => {
      const changed = changes[field as keyof Changes];
      const inParts = typeof changed === "object" && !Array.isArray(changed);
      return [field, inParts ? Object.fromEntries(pick(value as object, changed)) : value];
    }),
  );
}

/** The changes that were typed over `from`, as they are to be made to the sheet that there is now. */
export function rebased(changes: Changes, from: Changes, now: Sheet): Changes {
  return joinFields(from, changes, now);
}

function joinFields<Fields extends object>(from: object | undefined, mine: Fields, theirs: object): Fields {
  const [before, now] = [from ?? {}, theirs] as Record<string, unknown>[];
  const fields = Object.entries(mine).map(([field, value]) => [
    field,
    join(field, before?.[field], value, now?.[field]),
  ]);
  return Object.fromEntries(fields) as Fields;
}

function join(field: string, from: unknown, mine: unknown, theirs: unknown): unknown {
  if (same(from, theirs) || same(mine, theirs)) return mine;
  if (same(from, mine)) return theirs;
  // Effects have no names by which two changes to them could be joined.
  if (field === "effects" || mine === undefined || theirs === undefined) return mine;
  if (Array.isArray(mine)) return joinLists((from ?? []) as Item[], mine, theirs as Item[]);
  if (from === undefined) return mine;
  if (COUNTS.includes(field)) return Math.max(0, Number(theirs) + Number(mine) - Number(from));
  if (TEXTS.includes(field)) return merge(String(from), String(mine), String(theirs));
  return mine && theirs && typeof mine === "object" ? joinFields(from as object, mine, theirs) : mine;
}

/** Either side may have added a field that an entry can do without, or taken one away. */
function joinItem(from: Item, mine: Item, theirs: Item): Item {
  const joined = Object.keys({ ...mine, ...theirs }).map((field) => [
    field,
    join(field, from[field], mine[field], theirs[field]),
  ]);
  return Object.fromEntries(joined.filter(([, value]) => value !== undefined));
}

function joinLists(from: readonly Item[], mine: readonly Item[], theirs: readonly Item[]): Item[] {
  const named = (list: readonly Item[], { name }: Item): Item | undefined => list.find((item) => item.name === name);
  // A new name where another has gone is the same thing renamed.
  const originOf = (item: Item, index: number): Item | undefined => {
    const before = from[index];
    return named(from, item) ?? (before && mine.length >= from.length && !named(mine, before) ? before : undefined);
  };
  const origins = mine.map(originOf);
  const kept = mine.flatMap((item, index): Item[] => {
    const origin = origins[index];
    const now = named(theirs, origin ?? item);
    if (origin) return now ? [joinItem(origin, item, now)] : [];
    return [item];
  });
  const arrived = theirs.filter((item) => {
    const origin = named(from, item);
    // One that was struck out here comes back only if more of it has been received.
    const grown = origin && !origins.includes(origin) && Number(item.quantity) > Number(origin.quantity);
    return (!origin || grown) && !named(kept, item);
  });
  return [...kept, ...arrived];
}

const PER_STAT = ["pools", "maxPools", "edge"] as const;
type PerStatField = (typeof PER_STAT)[number];

/** A form holds only what was typed, over the live sheet, so that saving does not undo what play did meanwhile. */
export type Changes = Partial<Omit<Sheet, PerStatField> & Record<PerStatField, Partial<PerStat>>>;

export function changesBetween(before: Sheet, after: Sheet): Changes {
  const changes: Changes = changedFields(before, after);
  for (const field of PER_STAT) if (changes[field]) changes[field] = changedFields(before[field], after[field]);
  return changes;
}

export function withChanges(sheet: Sheet, changes: Changes): Sheet {
  return {
    ...sheet,
    ...changes,
    pools: { ...sheet.pools, ...changes.pools },
    maxPools: { ...sheet.maxPools, ...changes.maxPools },
    edge: { ...sheet.edge, ...changes.edge },
  };
}

/** An attack names its skill, so it follows one that is renamed and lets go of one that is removed. */
export function withSkills(sheet: Sheet, skills: Sheet["skills"]): Sheet {
  const attacks = sheet.attacks.map((attack) => {
    const position = sheet.skills.findIndex(({ name }) => name === attack.skill);
    if (position < 0 || skills.some(({ name }) => name === attack.skill)) return attack;
    return { ...attack, skill: skills.length < sheet.skills.length ? null : (skills[position]?.name ?? null) };
  });
  return { ...sheet, skills, attacks };
}

/** A weapon names its ammunition, so it follows gear that is renamed. */
export function withGear(sheet: Sheet, gear: Sheet["gear"]): Sheet {
  const attacks = sheet.attacks.map((attack) => {
    const renamed = gear[sheet.gear.findIndex(({ name }) => name === attack.ammunition)];
    const gone = gear.length === sheet.gear.length && !gear.some(({ name }) => name === attack.ammunition);
    return renamed && gone ? { ...attack, ammunition: renamed.name } : attack;
  });
  return { ...sheet, gear, attacks };
}
