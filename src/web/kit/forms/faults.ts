import type { Problem } from "../../ui/problems.ts";

// Checks that the server cannot make for us, because the form is sent later or its fields are added up first.

export function wholeFaults(field: string, value: number, min: number, max: number): Problem[] {
  if (!Number.isInteger(value)) return [{ code: "not-a-whole-number", field }];
  if (value < min) return [{ code: "too-small", field, params: { limit: min } }];
  return value > max ? [{ code: "too-big", field, params: { limit: max } }] : [];
}

export function blankFaults(field: string, value: string | readonly unknown[]): Problem[] {
  return (typeof value === "string" ? value.trim() : value).length === 0 ? [{ code: "required", field }] : [];
}

/** Finds a NaN at any depth. It would be sent as null, which some fields take to mean their default. */
export function numberFaults(path: string, value: unknown): Problem[] {
  if (typeof value === "number") return wholeFaults(path, value, 0, Number.POSITIVE_INFINITY);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => numberFaults(`${path}.${key}`, inner));
}
