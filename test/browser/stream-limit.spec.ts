import { expect } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a page that is refused its stream can still be played, and is live again once there is room", async ({
  site,
  people,
}) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  const scene = player.page.url();
  const stream = `${site.url}/api/games/${new URL(scene).pathname.split("/")[2]}/stream`;
  await player.page.goto("about:blank");

  const cookie = (await player.page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const others: Response[] = [];
  do others.push(await fetch(stream, { headers: { cookie } }));
  while (others.at(-1)?.ok && others.length < 100);
  expect(others.at(-1)?.status).toBe(429);

  site.faults.excuse(/status of 429/);
  await player.page.goto(scene);
  const offline = player.page.getByText("Sin conexión con el servidor");
  await expect(offline).toBeVisible();
  await player.write("Escribo igual.");
  await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("Y te leo.") });
  await expect(player.main.getByRole("article")).toContainText(["Escribo igual.", "Y te leo."], { timeout: 30_000 });

  await Promise.all(others.map(({ body }) => body?.cancel()));
  await expect(offline).toBeHidden({ timeout: 30_000 });
});
