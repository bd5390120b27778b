export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The value at a dotted path, or undefined if the path leads nowhere. */
export function at(value: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((within, key) => (isObject(within) && Object.hasOwn(within, key) ? within[key] : undefined), value);
}

/** `path` has at least one key, and its parent exists. */
export function put(root: unknown, path: readonly PropertyKey[], value: unknown): void {
  const parent = path.length > 1 ? at(root, path.slice(0, -1).join(".")) : root;
  if (isObject(parent)) parent[String(path.at(-1))] = value;
}
