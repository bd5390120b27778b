import { expect, test } from "vitest";
import { fairDie } from "../common/random.ts";
import { createServices } from "../services.ts";
import { inDatabase } from "../testkit/database.ts";
import { type Member, openTable } from "../testkit/table.ts";
import { storePicture } from "./uploads.ts";

const MEGABYTE = 2 ** 20;

test("each member has room of their own for pictures, which uploads at once cannot overfill", async () => {
  const { site, one, two } = await openTable();
  await inDatabase(site, async (db) => {
    const services = createServices(db, () => site.now, fairDie);
    const store = async (member: Member) => {
      const seat = { gameId: member.gameId, accountId: "", memberId: (await member.game()).view.me.id };
      return storePicture(services, seat, Buffer.alloc(MEGABYTE / 2), MEGABYTE);
    };
    const refused = (await Promise.all([one, one, one].map(store))).filter((result) => "code" in result);
    expect(refused).toEqual([{ code: "pictures-full", params: { megabytes: 1 } }]);
    expect(await store(two)).toHaveProperty("id");
  });
});
