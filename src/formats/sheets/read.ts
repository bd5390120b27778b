import { LIMITS } from "../../contract/common/limits.ts";
import { FILE_TOO_LARGE, type Refusal } from "../../contract/common/refusals.ts";
import { FILE_FORMAT, type Imported } from "../../contract/formats/character-file.ts";
import { excessOf } from "../../referee/text/json.ts";
import { at } from "./draft/draft.ts";
import { finish } from "./finish.ts";
import { draftFoundry } from "./foundry/actor.ts";
import { draftOwn } from "./own.ts";

/** What a character file would create, and all that differs from the file. A recovery bonus becomes an ability, called `recoveryName`. */
export function readCharacter(bytes: Uint8Array, recoveryName = "Recovery"): Imported | Refusal {
  if (bytes.length > LIMITS.fileBytes) return FILE_TOO_LARGE;
  const text = decode(bytes);
  if (text === null) return { code: "file-not-text" };
  if (text === "") return { code: "file-empty" };
  if (tooIntricate(bytes, text)) return { code: text.startsWith("{") ? "file-too-intricate" : "file-unknown" };
  const file = parse(text);
  if (file === undefined) return { code: text.startsWith("{") ? "file-cut-off" : "file-unknown" };

  const draft = at(file, "format") === FILE_FORMAT.format ? draftOwn(file) : draftFoundry(file, recoveryName);
  return "code" in draft ? draft : finish(draft);
}

function decode(bytes: Uint8Array): string | null {
  try {
    // As a stream, so that a file cut in the middle of a letter is found to be cut, and not in another encoding.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    return null;
  }
}

/** Time goes by values, tags and words, not by bytes: a large picture within the file costs next to nothing. */
function tooIntricate(bytes: Uint8Array, text: string): boolean {
  return (
    excessOf(bytes, { nesting: LIMITS.nesting, values: LIMITS.fileValues }) !== null ||
    occursOver(text, /<|\\u003c/gi, LIMITS.fileTags) ||
    // An escape and an entity may each stand for a space.
    occursOver(text, /\s+|\\[fnrt]|\\u00[02]|&/g, LIMITS.fileWords)
  );
}

function occursOver(text: string, pattern: RegExp, limit: number): boolean {
  let count = 0;
  while (count <= limit && pattern.test(text)) count += 1;
  return count > limit;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
