import { expect, test } from "vitest";
import { wordsOf } from "../../../referee/text/fold.ts";
import { openMailbox, openPushService } from "../../testkit/couriers.ts";
import { addPlayer, openTable, type Table } from "../../testkit/table.ts";
import { witness } from "./witness.ts";

/** Plays one of two games, A and B, up to the secret's last moment. `one` is the player who must not learn it. */
type Story = (
  table: Table,
  pick: <Value>(inA: Value, inB: Value) => Value,
) => Promise<{
  /** Ids that `one` might guess. One that exists in only one game is made up in the other. */
  suspects?: string[];
  reveal(): Promise<unknown>;
}>;

type Role = "player" | "reader";

export const AMBUSH = { teaser: "Algo cruje", text: "El suelo cede" };

/** A test for each secret: all that a player is told, by any door, must be the same in both of its games. */
export function testSecrets(secrets: Record<string, Story>, role: Role = "player"): void {
  test.each(Object.entries(secrets))(
    `two games that differ in %s tell a ${role} the same until it is revealed`,
    async (_, story) => {
      // Side by side, since each waits for its mail server.
      const [a, b] = await Promise.all([play(story, "A", role), play(story, "B", role)]);
      expect(b.before).toEqual(a.before);
      expect(b.after).not.toEqual(a.after);
    },
  );
}

async function play(story: Story, game: "A" | "B", role: Role) {
  const [phone, mailbox] = [await openPushService(), await openMailbox()];
  const table = await openTable({ pushStandIn: phone.origin, smtp: mailbox, rateLimit: 1e9 });
  const one = role === "reader" ? await addPlayer(table.site, table.gm, "Tres", { reader: true }) : table.one;
  const { player, testimony, glance } = await witness({ ...table, one }, { phone, mailbox }, wordsIn(story));
  const { suspects = [], reveal } = await story({ ...table, one: player }, (inA, inB) => (game === "A" ? inA : inB));
  const before = await testimony(suspects);
  await reveal();
  return { before, after: await glance() };
}

/** Every word of the capitalised texts that a story's code holds, so that a new secret is searched for too. */
function wordsIn(story: Story): string[] {
  const texts = `${story}${JSON.stringify(AMBUSH)}`.match(/"\p{Lu}[^"]*"/gu) ?? [];
  return [...new Set(wordsOf(texts.join(" ")))];
}
