import { expect, test } from "vitest";
import { Tally } from "../../../tools/simulation/coverage/tally.ts";
import { Game } from "../../../tools/simulation/game.ts";
import { openThrowawayDatabase } from "../db/open.ts";
import { load } from "../store/log.ts";
import { checkEntry, checkState } from "./check.ts";

test("whatever random play writes passes an import's checks unchanged", async () => {
  const db = await openThrowawayDatabase();
  for (let seed = 1; seed <= 25; seed += 1) await new Game(seed, db, new Tally()).play();
  const games = await db.selectFrom("games").select("id").execute();
  expect(games.length).toBeGreaterThan(5);
  for (const { id } of games) {
    const { state } = await load(db, id, undefined);
    // A game whose GM has left has nobody to export it.
    if (Object.values(state.members).every(({ gone }) => gone)) continue;
    expect(await checkState(state)).toEqual(state);
    for (const { body } of await db.selectFrom("entries").select("body").where("game_id", "=", id).execute())
      if (body) expect(checkEntry(state, JSON.parse(body)), body).toBeNull();
  }
  await db.destroy();
});
