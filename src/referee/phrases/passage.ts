import type { LibraryEntry } from "../../contract/library/entry.ts";
import type { Stat } from "../../rules/index.ts";
import { type Phrasebook, says } from "./phrasebook.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";

/** What an entry's kind and figures say of how it is used. Neither its name nor its id is among them. */
interface Use {
  readonly text: string;
  /** It is a thing, whose text speaks of its user in the third person. */
  readonly item: boolean;
  /** A use costs something: points, XP, the cypher, or a depletion roll. */
  readonly paid: boolean;
  /** It takes an action, as a cypher does and as an ability may say at its close. */
  readonly action: boolean;
  /** Damage in its text may be an attack of its own. A weapon's is in its figures already. */
  readonly attacks: boolean;
  readonly stat: Stat;
  readonly cypher?: boolean;
  readonly level?: number;
  /** The Armor that it gives by its figures, which its text only repeats. */
  readonly rating?: number;
  /** Its figures give it a shield's asset already. */
  readonly shield?: boolean;
}

/** An entry's text as one language reads it. */
export interface Passage {
  readonly book: Phrasebook;
  readonly use: Use;
  readonly sentences: readonly Sentence[];
  /** The first sentence that has a pattern. Each is looked for once. */
  readonly first: (pattern: RegExp) => Sentence | undefined;
}

const THING = { item: true, paid: false, action: false, attacks: false, stat: "speed" } as const;

export function useOf({ kind, details }: LibraryEntry): Use | null {
  switch (kind) {
    case "ability": {
      const { text, cost, xp = 0, pool } = details;
      return { ...THING, text, item: false, paid: cost + xp > 0, stat: cost > 0 ? pool : "speed" };
    }
    case "weapon":
      return { ...THING, text: details.text ?? "" };
    case "armor":
      return { ...THING, text: details.text ?? "", rating: details.rating, shield: details.shield };
    case "gear":
      return { ...THING, text: details.note };
    case "cypher":
    case "artifact": {
      const { text, level, depletion } = details;
      const cypher = kind === "cypher";
      const known = Number(level) > 0 && { level: Number(level) };
      return { ...THING, text, paid: cypher || Boolean(depletion), action: cypher, attacks: true, cypher, ...known };
    }
    default:
      return null;
  }
}

export function passageOf(use: Use, book: Phrasebook): Passage {
  const sentences = sentencesOf(use.text, book);
  const found = new Map<RegExp, Sentence | undefined>();
  const first = (pattern: RegExp): Sentence | undefined => {
    if (!found.has(pattern))
      found.set(
        pattern,
        sentences.find(({ whole }) => says(whole, pattern)),
      );
    return found.get(pattern);
  };
  const action = use.action || (!use.item && first(book.words.action) !== undefined);
  return {
    book,
    sentences,
    first,
    use: { ...use, action, attacks: use.attacks || (!use.item && (action || use.paid)) },
  };
}
