/** The version of the shapes of stored events, snapshots and entries. Each of their rows says which it was written in. */
export const FORMAT = 1;

export function decode<Value>(format: number, json: string): Value {
  if (format !== FORMAT) throw new Error(`This release reads stored games of format ${FORMAT}, not ${format}.`);
  return JSON.parse(json) as Value;
}
