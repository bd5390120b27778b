import { expect, test } from "vitest";
import { freePort } from "../src/server/testkit/site.ts";
import { failure, tirada } from "./testkit/command.ts";

test.each([
  ["serve", "mysql://tirada:s3creto@127.0.0.1/tirada"],
  ["reset-link Uno", "postgres://tirada:12/s3creto@127.0.0.1/tirada"],
  ["db copy", "postgres://tirada:s3creto#1@127.0.0.1/tirada"],
])("%s refuses the address %s without repeating it", (command, url) => {
  const result = tirada(command, { DATABASE_URL: url });
  expect(result).toEqual(failure("DATABASE_URL must look like"));
  expect(result.stderr).not.toContain("s3creto");
});

test("a PostgreSQL that does not answer is explained in one line", async () => {
  const port = await freePort();
  const result = tirada("serve --port 0", { DATABASE_URL: ` postgresql://tirada:s3creto@127.0.0.1:${port}/tirada\n` });
  expect(result).toEqual(failure(`ECONNREFUSED 127.0.0.1:${port}`));
  expect(result.stderr).not.toMatch(/s3creto|\n./);
});

test("db copy says where its target goes", () => {
  expect(tirada("db copy")).toEqual(failure("Set DATABASE_URL"));
});
