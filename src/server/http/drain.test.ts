import { test } from "vitest";
import { HOUR } from "../common/time.ts";
import { openTable } from "../testkit/table.ts";

test("open streams and idle connections do not make a stop wait", async () => {
  const { site, one } = await openTable();
  const stream = await one.device.stream(one.gameId);
  await site.server.close(HOUR);
  await stream.until(() => stream.ended);
});
