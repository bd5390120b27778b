import type { EntryView } from "../contract/game/entries.ts";
import type { Amendment, CharacterView, CompactUpdate, Update } from "../contract/game/views.ts";
import { same } from "./text/same.ts";

/** The same update, without what its viewer already has: its own cards, and what stays as it was in their `characters`. */
export function abridge(update: Update, characters: readonly CharacterView[]): CompactUpdate {
  const { characters: changes, decisions, ...rest } = update;
  return {
    ...rest,
    ...(changes && amendments(changes, characters)),
    ...(decisions && {
      decisions: {
        ...decisions,
        put: decisions.put.map((decision) => {
          const { entry } = decision;
          return same(entryIn(update, entry.id), entry) ? { ...decision, entry: entry.id } : decision;
        }),
      },
    }),
  };
}

/** The way back, for a viewer who has these `characters`. What did not change in one is the same object as before. */
export function expand(compact: CompactUpdate, characters: readonly CharacterView[]): Update {
  const { amended, decisions, ...update } = compact;
  const { put = [], removed = [] } = update.characters ?? {};
  const restored = characters.flatMap((old) => {
    const amendment = amended?.find(({ id }) => id === old.id);
    // JSON holds no `undefined`.
    const sheet = old.sheet && amendment?.sheet ? { ...old.sheet, ...amendment.sheet } : old.sheet;
    return amendment ? ({ ...old, ...amendment, sheet } as CharacterView) : [];
  });
  return {
    ...update,
    ...(amended && { characters: { put: [...restored, ...put], removed } }),
    ...(decisions && {
      decisions: {
        ...decisions,
        put: decisions.put.map(({ entry, ...decision }) => ({
          ...decision,
          entry: typeof entry === "string" ? (entryIn(update, entry) as EntryView) : entry,
        })),
      },
    }),
  };
}

function entryIn({ added, changed }: Pick<Update, "added" | "changed">, entryId: string): EntryView | undefined {
  const isIt = ({ id }: EntryView): boolean => id === entryId;
  return changed?.find(isIt) ?? added?.find(isIt);
}

function amendments(
  { put: changed, removed }: NonNullable<Update["characters"]>,
  earlier: readonly CharacterView[],
): Pick<CompactUpdate, "characters" | "amended"> {
  const put: CharacterView[] = [];
  const amended: Amendment[] = [];
  for (const character of changed) {
    const old = earlier.find(({ id }) => id === character.id);
    if (old && canAmend(old, character)) amended.push(amendmentOf(old, character));
    else put.push(character);
  }
  return {
    ...(put.length + removed.length > 0 && { characters: { put, removed } }),
    ...(amended.length > 0 && { amended }),
  };
}

/** An amendment takes no field away, and neither brings a sheet nor hides one. */
function canAmend(old: CharacterView, now: CharacterView): boolean {
  const keepsFields = (was: object, is: object): boolean => Object.keys(was).every((field) => field in is);
  return (
    keepsFields(old, now) && (old.sheet && now.sheet ? keepsFields(old.sheet, now.sheet) : old.sheet === now.sheet)
  );
}

function amendmentOf(old: CharacterView, now: CharacterView): Amendment {
  const { sheet, ...fields } = changedFields(old, now);
  return { id: now.id, ...fields, ...(old.sheet && sheet && { sheet: changedFields(old.sheet, sheet) }) };
}

function changedFields<Whole extends object>(old: Whole, now: Whole): Partial<Whole> {
  const changed = Object.entries(now).filter(([field, value]) => !same(old[field as keyof Whole], value));
  return Object.fromEntries(changed) as Partial<Whole>;
}
