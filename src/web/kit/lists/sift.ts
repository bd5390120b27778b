import { fold, wordsOf } from "../../../referee/text/fold.ts";

interface Named {
  readonly name: string;
}

/** One of the kinds that a list can be narrowed to. */
export interface Kind<Item> {
  readonly label: string;
  readonly holds: (item: Item) => boolean;
  /** Offered even while it holds nothing, so that the controls do not come and go with it. */
  readonly steady?: boolean;
}

/** A way to sort a list. Without `compare` it stays as it was given. */
export interface Order<Item> {
  readonly label: string;
  readonly compare?: (one: Item, other: Item) => number;
}

/** Those whose name holds every word that was typed, whole or in part, whatever its case and accents. */
export function withWords<Item extends Named>(items: readonly Item[], typed: string): readonly Item[] {
  // What has no letters, such as "???", can still be a name.
  const words = wordsOf(typed).length > 0 ? wordsOf(typed) : [fold(typed)];
  return items.filter((item) => {
    const name = fold(item.name);
    return words.every((word) => name.includes(word));
  });
}

const ARTICLE = /^(el|la|los|las|the)\s+/i;

/** As an index does: "El farero" is under F, and "Cría 2" comes before "Cría 10". */
export function alphabetically(language: string): (one: Named, other: Named) => number {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const heading = ({ name }: Named): string => name.replace(/^[\p{P}\s]+/u, "").replace(ARTICLE, "");
  return (one, other) => compare(heading(one), heading(other));
}
