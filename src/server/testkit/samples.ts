import type { Sheet } from "../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { Document } from "../../contract/story/document.ts";
import { demo } from "../../locales/es/demo.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { sheetOf } from "../demo/heroes.ts";

export function prose(text: string): Document {
  return { type: "doc", content: [{ type: "paragraph", content: [{ type: "text", text }] }] };
}

/** Might 15 with Edge 1, Speed 11, Intellect 8, Effort 1 and no XP. */
export function sheet(changes: Partial<Sheet> = {}): Sheet {
  return { ...sheetOf("guide", demo), ...changes };
}

export function npc(changes: Partial<NpcDetails> = {}): NpcDetails {
  return { ...plainNpc("Vigía", 3), known: true, ...changes };
}
