import { expect, test } from "vitest";
import { version } from "../package.json" with { type: "json" };
import { tirada } from "./testkit/command.ts";

test("--version is the package's", () => {
  expect(tirada("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test.each([
  ["--help", {}, "Usage:"],
  ["--help", { LANG: "es_AR.UTF-8" }, "Uso:"],
  ["--help", { LANG: "et_EE.UTF-8" }, "Usage:"],
  ["--help", { LANG: "en_GB.UTF-8", LC_MESSAGES: "es_ES", LC_ALL: "" }, "Uso:"],
  ["--help", { LC_MESSAGES: "es_ES", LC_ALL: "C" }, "Usage:"],
  ["--lang ES roll --help", { LC_ALL: "en_US" }, "Uso:"],
  ["roll --help --lang=en", { LC_ALL: "es_ES" }, "Usage:"],
])("%s under %j starts with %s", (args, env, start) => {
  const { status, stdout } = tirada(args, env);
  expect([status, stdout.split(" ")[0]]).toEqual([0, start]);
});

test.each([
  "help",
  "help serve",
  "help demo",
  "help roll",
  "help odds",
  "help travel",
  "help craft",
  "help sheet",
  "help pack",
  "help story",
  "help reset-link",
  "help db",
  "db copy --help",
  "help backup",
  "help restore",
])("%s has no English or blanks in Spanish", (args) => {
  const { stdout } = tirada(`${args} --lang es`);
  expect(stdout).toContain("Opciones:");
  expect(stdout).not.toMatch(/usage|options|command|arguments|default|display|\{\{/i);
});

test.each([
  ["rol", "No existe la orden «rol». ¿Querías decir roll?"],
  ["roll --dificulty 3", "No existe la opción --dificulty. ¿Querías decir --difficulty?"],
  ["roll --difficulty", "Falta el valor de --difficulty <n>. Añade --help"],
  ["roll 3", "Sobran argumentos."],
  ["reset-link", "Falta NOMBRE."],
  ["roll --difficulty 3 --lang fr", "--lang debe ser es o en, no «fr»."],
  [[], "Uso: tirada"],
])("%j is explained in the system's language", (args, message) => {
  const { status, stdout, stderr } = tirada(args, { LANG: "es_ES.UTF-8" });
  expect([status, stdout, stderr.slice(0, message.length)]).toEqual([1, "", message]);
});
