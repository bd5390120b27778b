import { LIMITS } from "../../../contract/common/limits.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { Notice } from "../../../contract/formats/notices.ts";
import { at, type Draft, invalid, isObject, notice, shorten, TOO_MANY } from "../draft/draft.ts";
import { activeEntries, type Fields, fieldsOf, lineOf } from "./fields.ts";
import { draftNpc } from "./npc.ts";
import { draftPc } from "./pc.ts";

const SYSTEM = "cyphersystem";
const UNKNOWN: Refusal = { code: "file-unknown" };
const OTHER_ACTORS = ["companion", "community", "marker", "token"];

export function draftFoundry(file: unknown, recoveryName: string): Draft | Refusal {
  const notices: Notice[] = [];
  const actor = fieldsOf(file, { name: null, secret: false }, notices);
  const kind = kindOf(file, actor);
  if (typeof kind !== "string") return kind;
  if (actor.name === "") return invalid("name");
  const items = listAt(file, "items");
  if ("code" in items) return items;
  const effects = listAt(file, "effects");
  if ("code" in effects) return effects;

  const entries = activeEntries(items, notices);
  const body = kind === "pc" ? draftPc(actor, entries, recoveryName) : draftNpc(actor, entries);
  if ("code" in body) return body;

  for (const effect of effects) {
    const name = lineOf(at(effect, "name") ?? at(effect, "label")) || null;
    notices.push(notice({ name, secret: false }, "left-out", "effect"));
  }
  if (!/^(icons\/svg\/.*)?$/.test(lineOf(at(file, "img")))) actor.say("picture");
  const bonus = actor.line("settings.general.initiativeBonus", "settings.initiative.initiativeBonus");
  if (Number(bonus) !== 0) actor.say("value-left-out", "initiativeBonus", { from: bonus });
  return { kind, source: "foundry", notices, body };
}

/** Other game systems have a `pc` and an `npc` too, and older files do not name theirs, so the shape decides. */
function kindOf(file: unknown, actor: Fields): Draft["kind"] | Refusal {
  const { type } = actor;
  const system = at(file, "_stats.systemId") ?? at(file, "flags.exportSource.system");
  if (system && system !== SYSTEM) return UNKNOWN;
  const has = (...paths: string[]): boolean => actor.raw(...paths) !== undefined;
  if (type === "pc" && (system || (has("basic") && has("pools")))) return type;
  if (type === "npc" && (system || has("pools.health") || ["level", "health", "damage"].every((path) => has(path))))
    return type;

  const name = shorten(actor.name);
  if (!isObject(at(file, "system") ?? at(file, "data")) || type === "") return UNKNOWN;
  if (type === "vehicle") return { code: "file-vehicle", params: { name } };
  if (!system && !OTHER_ACTORS.includes(type)) return UNKNOWN;
  return { code: "file-not-a-character", params: { name, type: shorten(type) } };
}

function listAt(file: unknown, key: string): unknown[] | Refusal {
  const list = at(file, key) ?? [];
  if (!Array.isArray(list)) return invalid(key);
  return list.length > LIMITS.fileEntries ? TOO_MANY : list;
}
