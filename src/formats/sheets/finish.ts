import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Imported } from "../../contract/formats/character-file.ts";
import type { Notice } from "../../contract/formats/notices.ts";
import { COMMANDS, type CommandBody } from "../../contract/game/commands.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { fold } from "../../referee/text/fold.ts";
import { parseDice, STATS } from "../../rules/index.ts";
import { type Draft, invalid, shorten } from "./draft/draft.ts";
import { at, put } from "./draft/json.ts";
import { fitted, noticeAt } from "./fit.ts";

type NewCharacter = CommandBody<"create-character">;

/** Makes of a draft a body that its command accepts. */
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
