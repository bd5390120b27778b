export { readCharacter } from "./read.ts";
export { type PcSummary, type Summary, summarize } from "./summary.ts";
