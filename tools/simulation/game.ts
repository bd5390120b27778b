import type { CommandName } from "../../src/contract/game/commands.ts";
import { GameView } from "../../src/contract/game/views.ts";
import { MINUTE } from "../../src/server/common/time.ts";
import type { Db } from "../../src/server/db/tables.ts";
import { newGame, nextDeadline } from "../../src/table/index.ts";
import { checkAnswers } from "./checks/answers.ts";
import { checkExpiry } from "./checks/expiry.ts";
import { checkOutcomes } from "./checks/outcomes.ts";
import { checkPreview } from "./checks/preview.ts";
import { checkCorrections, checkReplay, type Replay, startReplay } from "./checks/replay.ts";
import { checkFights, checkOpenCards, checkRanges, checkSilence, checkSize } from "./checks/state.ts";
import { Storage } from "./checks/storage.ts";
import { checkPage, openPage, receive } from "./checks/updates.ts";
import { checkVoiding, type LatestAction, latestAction } from "./checks/voiding.ts";
import type { Tally } from "./coverage/tally.ts";
import { Chance } from "./model/chance.ts";
import { GM, gmOf, type Move, type Step, Table } from "./model/table.ts";
import { garbled, habits, moveFrom } from "./moves/choose.ts";
import { settings } from "./moves/samples.ts";
import type { Page } from "./moves/seat.ts";

const COMMANDS_A_GAME = 100;

/** At each command, the odds of a stale page, a wrong id, silence until a deadline, an import, and each of three costly checks. */
const ODDS = {
  stale: 0.05,
  garbled: 0.04,
  silence: 0.015,
  moveIn: 0.01,
  reload: 0.01,
  void: 0.5,
  correct: 0.15,
} as const;

/** A page is at most this many changes behind. */
const STALENESS = 12;

/** One game, played from its seed. It throws at the first fault. */
export class Game {
  /** For the report of a fault: what was sent and what came of it, in order. */
  readonly trail: { readonly who: string; readonly move: Move | null; outcome: string }[] = [];
  readonly #chance: Chance;
  readonly #table: Table;
  readonly #storage: Storage;
  readonly #tally: Tally;
  readonly #habits: readonly CommandName[];
  /** Every member's page, the GM's first: as it is, and as it was before each of the latest changes. */
  #pages: readonly Page[] = [];
  #stale: (readonly Page[])[] = [];
  #action: LatestAction | null = null;
  #replay: Replay;

  constructor(seed: number, db: Db, tally: Tally) {
    const chance = new Chance(seed);
    const id = `g${seed}`;
    const state = newGame({ id, logId: `${id}-log`, settings: settings(chance), clock: 0, gm: { id: GM, name: GM } });
    this.#chance = chance;
    this.#table = new Table(state, chance);
    this.#replay = startReplay(state);
    this.#storage = new Storage(db);
    this.#tally = tally;
    this.#habits = habits(chance);
  }

  async play(): Promise<void> {
    this.#open(GM);
    for (const id of ["p1", "p2", "p3", "p4"].slice(0, this.#chance.pick([1, 2, 3, 3, 3, 3, 4, 4]))) {
      this.#check(this.#table.join(id, id === "p4" && this.#chance.maybe(0.3)));
      this.#open(id);
    }
    for (let sent = 0; sent < COMMANDS_A_GAME; sent += 1) {
      this.#wait();
      this.#move();
      if (this.#chance.maybe(ODDS.moveIn)) this.#moveIn();
      if (this.#chance.maybe(ODDS.reload)) await this.#reload();
    }
    for (const sceneId of Object.keys(this.#table.state.fights))
      this.#send(gmOf(this.#table.state), { name: "end-fight", input: { sceneId } }, true);
    checkSize(this.#table.state);
  }

  #open(memberId: string): void {
    this.#pages = [...this.#pages, openPage(this.#table.state, memberId)];
    this.#stale = [this.#pages];
  }

  /** Some minutes pass, or everybody keeps silent until the next deadline. */
  #wait(): void {
    const table = this.#table;
    const deadline = nextDeadline(table.state);
    table.now += this.#chance.between(0, 60) * MINUTE;
    if (deadline === null || (deadline > table.now && !this.#chance.maybe(ODDS.silence))) return;
    table.now = Math.max(table.now, deadline);
    this.trail.push({ who: "deadline", move: null, outcome: "" });
    const step = table.expire();
    checkSilence(step);
    this.#check(step);
  }

  #moveIn(): void {
    const sceneIds = Object.keys(this.#table.state.scenes);
    if (sceneIds.length > 0) this.#check(this.#table.moveIn(this.#chance.pick(sceneIds)));
  }

  #move(): void {
    const chance = this.#chance;
    const pages = chance.maybe(ODDS.stale) ? chance.pick(this.#stale) : this.#pages;
    for (;;) {
      const page = chance.pick(pages);
      const move = page.view.me.absent && chance.maybe(0.9) ? null : moveFrom(page, chance.pick(this.#habits), chance);
      if (!move) continue;
      const intact = !chance.maybe(ODDS.garbled);
      this.#send(page.view.me.id, intact ? move : garbled(move, page, chance), intact && pages === this.#pages);
      return;
    }
  }

  #send(who: string, move: Move, upToDate: boolean): void {
    const sent = { who, move, outcome: "" };
    this.trail.push(sent);
    this.#tally.counts.commands += 1;
    const reply = this.#table.send(who, move);
    sent.outcome = "code" in reply ? reply.code : "accepted";
    if (upToDate) checkPreview(this.#table, who, move, reply);
    if ("code" in reply) this.#tally.refusal(reply);
    else this.#check(reply);
  }

  #check(step: Step): void {
    const table = this.#table;
    this.#storage.add(step);
    checkRanges(table.state);
    checkExpiry(step);
    checkOutcomes(step);
    checkOpenCards(table.state);
    this.#stale = [this.#pages, ...this.#stale].slice(0, STALENESS);
    this.#pages = this.#pages.map((page) => receive(page, step)).filter(({ view }) => !view.me.gone);
    for (const page of this.#pages) checkPage(page, table.state);
    checkAnswers(table, this.#pages);
    checkFights(table);

    this.#action = latestAction(this.#action, step);
    if (this.#action && this.#chance.maybe(ODDS.void) && checkVoiding(table, this.#action))
      this.#tally.counts.voids += 1;
    this.#replay = checkReplay(this.#replay, step, table);
    if (this.#chance.maybe(ODDS.correct))
      this.#tally.counts.corrections += checkCorrections(this.#replay, table, this.#chance);
    const [gm] = this.#pages;
    if (gm) this.#tally.step(step, gm.view);
  }

  /** Play goes on from what was loaded, as after a restart. */
  async #reload(): Promise<void> {
    this.#table.state = await this.#storage.reload(this.#table);
    this.#tally.counts.reloads += 1;
    checkSize(this.#table.state);
    for (const { view } of this.#pages) GameView.parse(view);
  }
}
