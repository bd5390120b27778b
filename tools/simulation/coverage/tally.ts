import type { Refusal } from "../../../src/contract/common/refusals.ts";
import type { GameView } from "../../../src/contract/game/views.ts";
import { RULE_IDS } from "../../../src/rules/index.ts";
import { viewEntry, viewerOf } from "../../../src/table/index.ts";
import { gmOf, type Step } from "../model/table.ts";
import { COMMAND_NAMES } from "../moves/choose.ts";
import { EVIDENCE, type Observation } from "./evidence.ts";

/** What the games of one run came to, and what none of them reached. */
export class Tally {
  readonly counts = {
    games: 0,
    commands: 0,
    refused: 0,
    fights: 0,
    effects: 0,
    deadlines: 0,
    reloads: 0,
    voids: 0,
    corrections: 0,
  };
  readonly unreached = new Set(RULE_IDS);
  readonly neverAccepted = new Set<Step["cause"]>(COMMAND_NAMES);

  /** `view` is the GM's, after the step. */
  step({ cause, result }: Step, view: GameView): void {
    this.neverAccepted.delete(cause);
    if (cause === "start-fight") this.counts.fights += 1;
    if (cause === "deadline") this.counts.deadlines += 1;
    for (const card of result.added) if ("fallen" in card) this.counts.effects += card.fallen?.length ?? 0;
    const viewer = viewerOf(result.state, gmOf(result.state));
    for (const entry of [...result.added, ...result.changed]) this.#see({ entry: viewEntry(entry, viewer), view });
  }

  refusal({ code }: Refusal): void {
    this.counts.refused += 1;
    this.#see({ refusal: code });
  }

  add({ counts, unreached, neverAccepted }: Pick<Tally, "counts" | "unreached" | "neverAccepted">): void {
    for (const name of Object.keys(counts) as (keyof typeof counts)[]) this.counts[name] += counts[name];
    for (const rule of this.unreached) if (!unreached.has(rule)) this.unreached.delete(rule);
    for (const name of this.neverAccepted) if (!neverAccepted.has(name)) this.neverAccepted.delete(name);
  }

  #see(seen: Observation): void {
    for (const rule of this.unreached) if (EVIDENCE[rule](seen)) this.unreached.delete(rule);
  }
}
