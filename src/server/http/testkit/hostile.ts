import type { Chance } from "../../../../tools/simulation/model/chance.ts";
import type { Json } from "./described.ts";

/** Texts that mean something to JavaScript, to a database or to an encoding. */
export const TRICKY = [
  ...["__proto__", "constructor", "toString", "hasOwnProperty", "length", "everyone"],
  ...["", " ", "\0", "a\0b", "\ud800", "\udc00a", "\uFEFF", "\u202E", "\u0301".repeat(90), "🦀".repeat(41)],
  ...["'; --", '"', "\\", "%", "_", "*", "a:* & !", "{{limit}}", "<script>", "javascript:alert(1)", "../.."],
  ...["1d0", "999d999", "-1", "NaN", "x".repeat(6_000)],
];
const NUMBERS = [0, -1, 1, 0.5, 11, 999, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308, 5e-324];
const OTHERS = [undefined, null, true, false, [], {}, [[]], [null], { length: 1 }, { type: "doc" }];

export type Path = readonly string[];

/** Each part of a value, with the way to it. */
export function partsOf(value: Json, path: Path = []): { path: Path; value: Json }[] {
  const within = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [{ path, value }, ...within.flatMap(([key, part]) => partsOf(part, [...path, key]))];
}

export function withPart(whole: Json, [key, ...rest]: Path, part: Json): Json {
  if (key === undefined) return part;
  const changed = withPart(whole[key], rest, part);
  return Array.isArray(whole) ? whole.with(Number(key), changed) : { ...whole, [key]: changed };
}

/** A copy with one part changed: mostly to something of its own type, which gets further. */
export function spoiled(whole: Json, chance: Chance): Json {
  const { path, value } = chance.pick(partsOf(whole));
  const part = chance.maybe(0.25) ? chance.pick([...OTHERS, ...NUMBERS, "text"]) : likeIt(value, chance);
  return withPart(whole, path, part);
}

function likeIt(value: Json, chance: Chance): Json {
  if (typeof value === "number") return chance.pick(NUMBERS);
  if (typeof value === "boolean") return !value;
  if (value === null || typeof value !== "object") return chance.pick(TRICKY);
  if (Array.isArray(value)) return chance.pick([[], [...value, ...value], Array(101).fill(value[0])]);
  return { ...value, [chance.pick(TRICKY)]: chance.pick([value, 1]) };
}

/** Bodies that are no JSON, or are past a limit on its shape. */
export const BROKEN = [
  ...["", "{", "null", "[]", '"a"', '{"a":1e999}', "\uFEFF{", '{"__proto__":{"gm":true}}'],
  "[".repeat(100_000) + "]".repeat(100_000),
  Buffer.of(0x7b, 0x22, 0xff, 0xed, 0xa0, 0x80, 0x00),
];

/** As it would stand in a URL, even half a surrogate pair. */
export function inUrl(text: string): string {
  return text.replace(/./gsu, (letter) => (/\p{Surrogate}/u.test(letter) ? "%ED%A0%80" : encodeURIComponent(letter)));
}
