import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { umbriaPage } from "../src/formats/stories/testkit/files.ts";
import { movesIn, textsOf } from "../src/server/moving/testkit/stories.ts";
import { failure, temporaryFolder, tirada } from "./testkit/command.ts";
import { runningGame } from "./testkit/running-game.ts";

function savedPage(): string {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "escena_files"));
  writeFileSync(join(folder, "escena_files", "estilo.css"), "a{}");
  writeFileSync(
    join(folder, "escena.html"),
    umbriaPage("El muelle", [{ id: 1, html: "<i>Hola</i>", beside: "Para: Oskil" }]),
  );
  return folder;
}

test("--json prints the scenes and what is skipped, with dates read in the system's zone", () => {
  const file = join(savedPage(), "escena.html");
  const { status, stdout } = tirada(["story", file, "--json"], { TZ: "America/Bogota" });
  const post = { author: "Brezna", at: "2024-03-08T02:05:00.000Z" };
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    scenes: [{ name: "El muelle", posts: [{ ...post, text: "Hola" }] }],
    skipped: [{ ...post, reason: "outside-text", file, scene: "El muelle", text: "Para: Oskil" }],
  });
});

test("a folder is summed up in the user's language", () => {
  const { stdout } = tirada(["story", savedPage(), "--lang", "es"]);
  expect(stdout).toMatch(/^El muelle\n {2}Mensajes: 1, del 7 mar.*\n {2}Brezna \(1\)\n\nSe omite.*Para: Oskil\n$/s);
});

test("a file that is missing, or is no story, is refused", () => {
  expect(tirada("story nowhere.html")).toEqual(failure("There is no file nowhere.html"));
  const file = join(temporaryFolder(), "notas.txt");
  writeFileSync(file, "Hola");
  const { status, stdout, stderr } = tirada(["story", savedPage(), file, "--json"]);
  expect([status, JSON.parse(stdout)]).toEqual([1, { outcome: "refused", code: "unknown", file, params: {} }]);
  expect(stderr).toContain("notas.txt: It is not a saved scene");
});

test("the built server moves a story in", async () => {
  const { gm } = await runningGame();
  const { sceneId } = await movesIn(gm, { "escena.html": umbriaPage("El muelle", [{ id: 1, html: "Hola" }]) });
  expect(await textsOf(gm, sceneId)).toEqual(["Hola"]);
});
