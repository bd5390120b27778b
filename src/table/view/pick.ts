/** A view names each field that it lets out, so a new one stays on the server until it is added. */
export function pick<Source, Key extends keyof Source>(source: Source, ...keys: readonly Key[]): Pick<Source, Key> {
  const picked: Partial<Pick<Source, Key>> = {};
  for (const key of keys) picked[key] = source[key];
  return picked as Pick<Source, Key>;
}
