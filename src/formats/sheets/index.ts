export { npcFile, pcFile } from "./own.ts";
export { readCharacter, TOO_LARGE } from "./read.ts";
export { type PcSummary, type Summary, summarize } from "./summary.ts";
