export { readCharacter, TOO_LARGE } from "./read.ts";
export { type PcSummary, type Summary, summarize } from "./summary.ts";
export { npcFile, pcFile } from "./write.ts";
