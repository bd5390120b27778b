import { expect, test } from "vitest";
import { explainFailure } from "./failure.ts";
import { loadTexts } from "./texts.ts";

const texts = await loadTexts("en");
const place = { port: 80, host: "tirada.example", data: "saved" };

test.each([
  [{ code: "EACCES", syscall: "listen" }, /^You may not use port 80/],
  [{ code: "EADDRNOTAVAIL", syscall: "listen" }, /^"tirada.example" is not an address of this computer/],
  [{ code: "ENOTFOUND", syscall: "getaddrinfo" }, /^"tirada.example" is not an address of this computer/],
  [{ code: "EACCES", syscall: "mkdir" }, /^Cannot write to the folder .+saved \(EACCES\)/],
  [{ code: "EROFS", syscall: "open" }, /^Cannot write to the folder/],
  [{ code: "SQLITE_READONLY_DIRECTORY" }, /^Cannot write to the folder/],
])("%j is put into words", (error, message) => {
  expect(explainFailure(error, place, texts)).toMatch(message);
});

test("a bug is not passed off as the user's mistake", () => {
  expect(() => explainFailure(new TypeError("a bug"), place, texts)).toThrow("a bug");
});
