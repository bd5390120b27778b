import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { composed } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Imported } from "../../contract/formats/character-file.ts";
import { type Notice, type NoticeCode, NoticeField } from "../../contract/formats/notices.ts";
import { COMMANDS, type CommandBody } from "../../contract/game/commands.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { fold } from "../../referee/text/fold.ts";
import { parseDice, STATS } from "../../rules/index.ts";
import { at, type Draft, invalid, isObject, notice, put, shorten, TOO_MANY } from "./draft/draft.ts";

type NewCharacter = CommandBody<"create-character">;

/** Turns a draft into a body that its command accepts. */
export function finish({ kind, source, notices, body: draft }: Draft): Imported | Refusal {
  if (kind === "npc") {
    const body = fitted(COMMANDS["create-npc"].body, draft, notices);
    if ("code" in body) return body;
    notices.push(...capped(body, ["npc", "health"], body.npc.maxHealth));
    return { kind, source, notices, body };
  }

  const body = fitted(COMMANDS["create-character"].body, draft, notices);
  if ("code" in body) return body;
  notices.push(
    ...STATS.flatMap((stat) => capped(body, ["sheet", "pools", stat], body.sheet.maxPools[stat])),
    ...numberRepeats(body),
    ...oneSuit(body),
  );
  const badDice = body.items.findIndex(({ level }) => typeof level === "string" && !parseDice(level));
  const problem = badDice < 0 ? checkSheet(body.sheet, "sheet")?.field : `items.${badDice}.level`;
  if (problem) return invalid(problem);

  const items = body.items.flatMap(({ identified }, index) => (identified ? [] : [index]));
  return { kind, source, notices, body, secrets: { gmNotes: body.gmNotes !== "", items } };
}

function capped(body: object, path: readonly string[], to: number): Notice[] {
  const from = Number(at(body, path.join(".")));
  if (from <= to) return [];
  put(body, path, to);
  return [noticeAt(body, path, "out-of-range", { from, to })];
}

/** A name is unique within its list, so a second "Torch" becomes "Torch (2)". */
function numberRepeats(body: NewCharacter): Notice[] {
  return (["skills", "abilities", "attacks", "armor", "gear"] as const).flatMap((list) => {
    const things: { name: string }[] = body.sheet[list];
    const names = things.map(({ name }) => fold(name));
    const taken = new Set(names);
    return things.flatMap((thing, index) => {
      if (names.indexOf(fold(thing.name)) === index) return [];
      let to = thing.name;
      for (let number = 2; taken.has(fold(to)); number += 1) {
        const suffix = ` (${number})`;
        to = shorten(thing.name, LIMITS.name - suffix.length) + suffix;
      }
      const renamed = noticeAt(body, ["sheet", list, index], "renamed", { to });
      taken.add(fold(to));
      thing.name = to;
      return [renamed];
    });
  });
}

/** damage.armor: one suit at a time. The others stay on as further protection, so that the Armor is the file's. */
function oneSuit(body: NewCharacter): Notice[] {
  const { armor } = body.sheet;
  const [, ...others] = armor.filter(({ suit, worn }) => suit && worn);
  return others.map((piece) => {
    piece.suit = false;
    return noticeAt(body, ["sheet", "armor", armor.indexOf(piece)], "second-suit");
  });
}

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

/**
 * Brings `body` within the limits that its schema states, in place, and adds a notice for each change. A value of the
 * wrong kind cannot be fitted.
 */
export function fitted<Body extends object>(schema: z.ZodType<Body>, body: object, notices: Notice[]): Body | Refusal {
  const issues = (): Issue[] => schema.safeParse(body, { reportInput: true }).error?.issues ?? [];
  // Lists first, so that nothing is said of the parts of what is left out.
  notices.push(...issues().flatMap((issue) => fitList(body, issue)));
  notices.push(...issues().flatMap((issue) => fitValue(body, issue)));

  const { data, error } = schema.safeParse(body);
  if (!data) return invalid(error?.issues[0]?.path.join(".") ?? "");
  const unknown = stripped(body, data, []);
  if (unknown.length > LIMITS.fileEntries) return TOO_MANY;
  notices.push(...unknown.map((path) => noticeAt(body, path, "left-out")));
  return data;
}

function fitList(body: object, issue: Issue): Notice[] {
  const { path, input } = issue;
  if (issue.code !== "too_big" || !Array.isArray(input)) return [];
  const limit = Number(issue.maximum);
  const notices = input.slice(limit).map((_, index) => noticeAt(body, [...path, limit + index], "no-room", { limit }));
  put(body, path, input.slice(0, limit));
  return notices;
}

function fitValue(body: object, issue: Issue): Notice[] {
  const { path, input } = issue;
  if (issue.code === "too_big" && typeof input === "string") {
    const limit = Number(issue.maximum);
    // Some letters grow when they are normalized.
    put(body, path, shorten(composed(shorten(input, limit)), limit));
    return [noticeAt(body, path, "cut", { limit })];
  }
  if ((issue.code !== "too_big" && issue.code !== "too_small") || issue.origin !== "number") return [];
  const to = Number(issue.code === "too_big" ? issue.maximum : issue.minimum);
  put(body, path, to);
  return [noticeAt(body, path, "out-of-range", { from: Number(input), to })];
}

/** The paths that parsing dropped, since the schema does not know them. */
function stripped(before: unknown, after: unknown, path: Path): Path[] {
  if (!isObject(before) || !isObject(after)) return [];
  return Object.entries(before).flatMap(([key, value]) => {
    const within = [...path, Array.isArray(before) ? Number(key) : key];
    return Object.hasOwn(after, key) ? stripped(value, after[key], within) : [within];
  });
}

/** Names what is at a path of a command's body as a person would: by the thing that it is in, and its field. */
function noticeAt(body: object, path: Path, code: NoticeCode, params: Notice["params"] = {}): Notice {
  const inList = path.findIndex((key) => typeof key === "number") + 1;
  const thing = inList > 0 ? at(body, path.slice(0, inList).join(".")) : undefined;
  const rest = path
    .slice(inList)
    .join(".")
    .replace(/^(sheet|npc)\./, "");
  const field = NoticeField.safeParse(rest).data ?? null;
  const name = [at(thing, "name"), field ? "" : rest].filter((part) => typeof part === "string" && part !== "");
  return notice({ name: name.join(" · ") || null, secret: at(thing, "identified") === false }, code, field, params);
}
