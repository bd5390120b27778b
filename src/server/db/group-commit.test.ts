import { expect, onTestFinished, test } from "vitest";
import { createGroupCommit } from "./group-commit.ts";
import { openThrowawayDatabase } from "./open.ts";

test("work that fails in a group leaves nothing, and the rest of the group is committed once", async () => {
  const db = await openThrowawayDatabase();
  onTestFinished(() => db.destroy());
  const commit = createGroupCommit(db);
  const save = (name: string) =>
    commit(async (tx) => {
      await tx.insertInto("site_secrets").values({ name, value: "" }).execute();
      if (name === "b") throw new Error("b is broken");
      return name;
    });

  expect(await Promise.allSettled(["a", "b", "c"].map(save))).toEqual([
    { status: "fulfilled", value: "a" },
    { status: "rejected", reason: new Error("b is broken") },
    { status: "fulfilled", value: "c" },
  ]);
  const many = Array.from({ length: 150 }, (_, index) => `n${index}`);
  expect(await Promise.all(many.map(save))).toEqual(many);
  const rows = await db.selectFrom("site_secrets").select("name").execute();
  expect(rows.map(({ name }) => name).sort()).toEqual(["a", "c", ...many].sort());
});
