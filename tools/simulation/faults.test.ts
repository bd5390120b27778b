import { expect, test, vi } from "vitest";
import * as running from "../../src/referee/effects/running.ts";
import * as updates from "../../src/referee/updates.ts";
import * as log from "../../src/server/store/log.ts";
import * as history from "../../src/table/corrections/history.ts";
import { HANDLERS } from "../../src/table/features.ts";
import * as goods from "../../src/table/ledger/goods.ts";
import * as maxima from "../../src/table/ledger/maxima.ts";
import { report, simulate } from "./simulate.ts";

// The checks are tested by planting faults in the real engine.

const { load } = log;
const { after, durationOf } = running;
const real = { ...HANDLERS };

function before(name: keyof typeof HANDLERS, mischief) {
  vi.spyOn(HANDLERS, name).mockImplementation(
    (turn, actor, body) => mischief(turn, body) ?? real[name](turn, actor, body),
  );
}

function ignoring(isIgnored) {
  vi.spyOn(running, "after").mockImplementation((held, beat) => (isIgnored(beat) ? held : after(held, beat)));
}

const FAULTS = {
  "outlives a round": () => ignoring((beat) => beat === "npc-turn"),
  "outlives its fight": () => ignoring((beat) => beat === "fight-end"),
  "outlives a rest": () => ignoring((beat) => beat.by === "rest"),
  "outlives the clock": () => ignoring((beat) => beat.by === "clock"),
  "outlives what it was written with": () =>
    vi.spyOn(running, "durationOf").mockImplementation((effect) => {
      const lasts = durationOf(effect);
      return { ...lasts, turns: lasts.turns && lasts.turns + 1 };
    }),
  "outside 0 to": () => vi.spyOn(maxima, "lowerMaxima").mockReturnValue(),
  "The XP of": () =>
    before("attack", (turn, { characterId: id }) => turn.emit({ type: "sheet-changed", id, changes: { xp: -1 } })),
  "has no legal answer": () => before("intercept", () => ({ code: "forbidden" })),
  "Ending the fight": () => vi.spyOn(HANDLERS, "end-fight").mockReturnValue(null),
  "drew a die and was then refused": () => before("attack", (turn) => void turn.world.dice(20)),
  "was previewed": () => before("attack", (_, { commitment }) => void commitment.effort++),
  "previewed, and then refused": () => before("attack", () => ({ code: "no-action-left" })),
  afterVoiding: () => vi.spyOn(goods, "reverseGoods").mockReturnValue(null),
  // With no later cards at hand, a correction can only reverse what its own action did.
  afterReplay: () => vi.spyOn(history, "cardsFrom").mockReturnValue([]),
  afterUpdates: () => vi.spyOn(updates, "diffViews").mockReturnValue({}),
  reloaded: () =>
    vi.spyOn(log, "load").mockImplementation(async (...args) => {
      const { version, state } = await load(...args);
      return { version, state: { ...state, decisions: {} } };
    }),
};

/** Where to start looking for those that the first games do not meet. */
const FIRST_SEEDS = { "outlives the clock": 7, "outside 0 to": 3, afterReplay: 5 };

test.each(Object.entries(FAULTS))(
  "a planted fault is reported as “%s”, with a seed that finds it again",
  async (words, plant) => {
    plant();
    const first = FIRST_SEEDS[words] ?? 1;
    const run = await simulate(30, first);
    const lines = report(run, first, 0);
    expect(lines.join("\n")).toContain(words);

    const [, seed] = /npm run simulate -- --games 1 --seed (\d+)$/.exec(lines.at(-1));
    expect((await simulate(1, Number(seed))).fault.trail).toEqual(run.fault.trail);
  },
);
