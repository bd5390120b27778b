// Reading and changing the records in which a state holds its parts.

export type ById<Item> = Readonly<Record<string, Item>>;

/** Ids come from requests, and `constructor` is a well-formed one. */
export function find<Item>(items: ById<Item>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

/** For an id that the state itself holds. */
export function get<Item>(items: ById<Item>, id: string): Item {
  const item = find(items, id);
  if (item === undefined) throw new Error(`The state refers to ${id}, which it does not hold`);
  return item;
}

// Listing a large record takes far longer than going through a list, and a command asks for the decisions many times.
const lists = new WeakMap<object, readonly unknown[]>();

export function listOf<Item>(items: ById<Item>): readonly Item[] {
  const known = lists.get(items);
  if (known) return known as readonly Item[];
  const list = Object.values(items);
  lists.set(items, list);
  return list;
}

/** A copy for `putInPlace` to change. */
export function copyOf<Item>(items: ById<Item>): Record<string, Item> {
  // Without a prototype it starts as a hash table. A spread would have V8 make a hidden class for each id.
  const copy: Record<string, Item> = Object.create(null);
  for (const id of Object.keys(items)) copy[id] = items[id] as Item;
  lists.set(copy, listOf(items));
  return Object.setPrototypeOf(copy, Object.prototype);
}

/** Changes a collection that nobody else holds: it adds or replaces an item, or with none removes one. */
export function putInPlace<Item>(items: Record<string, Item>, id: string, value: Item | undefined): void {
  const [list, old] = [listOf(items), find(items, id)];
  const at = old === undefined ? list.length : list.indexOf(old);
  lists.set(items, value === undefined ? list.toSpliced(at, 1) : list.toSpliced(at, 1, value));
  // Not by assignment, which would take the id `__proto__` for the prototype.
  if (value === undefined) delete items[id];
  else Object.defineProperty(items, id, { value, enumerable: true, writable: true, configurable: true });
}

export function select<Item>(items: ById<Item>, ids: readonly string[] = []): Item[] {
  return (ids.length > 1 ? [...new Set(ids)] : ids).map((id) => find(items, id)).filter((item) => item !== undefined);
}
