import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";
import { WEB_ROOT } from "./testkit/site.ts";

/** The same site with every script under a new name, as another release has them. */
function anotherRelease(): string {
  const root = test.info().outputPath("release");
  cpSync(WEB_ROOT, root, { recursive: true });
  const scripts = readdirSync(join(root, "assets")).filter((name) => name.endsWith(".js"));
  const renamed = (text: string): string =>
    text.replace(/[\w-]+\.js\b/g, (name) => (scripts.includes(name) ? `next-${name}` : name));
  for (const file of ["index.html", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(root, file), "utf8");
    rmSync(join(root, file));
    writeFileSync(join(root, renamed(file)), renamed(text));
  }
  return root;
}

test("a page that was open during an upgrade says so, and reloads with its draft", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await player.write("Antes.");
  await player.draft("A medio escribir.");

  site.faults.excuse(/status of 404.*\/assets\//);
  site.webRoot = anotherRelease();
  await site.restart();
  const notice = player.page.getByText("Hay una versión nueva de Tirada");
  await expect(notice).toBeVisible();
  await player.tap(/^Opciones del mensaje/, player.entries("Antes."));
  await expect(player.drawer).toContainText("Hay que recargar la página");
  await player.page.screenshot({ path: test.info().outputPath("upgraded.png") });
  await player.tap("Recargar", player.drawer);

  await expect(notice).toBeHidden();
  await player.tap(/^Escribir/);
  await expect(player.editor).toHaveText("A medio escribir.");
  await player.send();
  await expect(player.main.getByRole("article")).toContainText(["Antes.", "A medio escribir."]);
});

test("a post is started offline, before the editor has ever loaded, and sent later", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await expect(player.button("Escribir")).toBeVisible();

  await site.restart(async () => {
    await player.draft("—¿Hay alguien?\nNadie contesta.");
    await player.tap("Cerrar y guardar el borrador");
    await player.tap(/^Escribir/);
    await player.tap("Volver a intentarlo");
    await expect(player.editor).toHaveValue("—¿Hay alguien?\nNadie contesta.");
    await player.page.screenshot({ path: test.info().outputPath("offline.png") });
  });
  await player.send();
  await expect(player.card("Brezna").getByRole("paragraph")).toHaveText(["—¿Hay alguien?", "Nadie contesta."]);
});

test("an answer to a whisper that is started offline stays a whisper", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno")];
  const sceneId = await seedGame(gm);
  const audience = [await seedPlayer(gm, player, BREZNA)];
  await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, audience, document: prose("Chist.") });
  await player.open("El muelle");
  await player.tap(/^Opciones del mensaje/, player.entries("Chist."));
  await expect(player.drawer).toBeVisible();

  await site.restart(async () => {
    await player.tap(/^Responder/, player.drawer);
    await player.editor.fill("Te oigo.");
    await player.tap("Cerrar y guardar el borrador");
  });
  await expect(player.page.getByText("Sin conexión con el servidor")).toBeHidden();
  await player.open("El muelle");
  await player.tap(/^Escribir/);
  await expect(player.editor).toHaveText("Te oigo.");
  await expect(player.button("Enviar al DJ")).toBeVisible();
});

test("a silent stream is given up for a new one, and one with heartbeats is kept", async ({ site, people }) => {
  // A network that can lose its streams without telling either end.
  const streams: Socket[] = [];
  const network = createServer((near) => {
    const far = connect(Number(new URL(site.url).port), "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    near.on("data", (bytes) => bytes.includes("/stream") && streams.push(far));
    near.pipe(far).pipe(near);
  }).unref();
  await once(network.listen(0, "127.0.0.1"), "listening");
  const baseURL = `http://127.0.0.1:${(network.address() as AddressInfo).port}`;

  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno", { baseURL })];
  const sceneId = await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  const { clock } = player.page;
  await clock.install();
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Network.enable");
  await player.open("El muelle");

  for (let beats = 0; beats < 3; beats++) {
    await clock.fastForward(20_000);
    const heard = new Promise((resolve) => devtools.once("Network.eventSourceMessageReceived", resolve));
    await site.hoursPass(20 / 3600);
    expect(await heard).toMatchObject({ eventName: "heartbeat" });
  }
  const offline = player.page.getByText("Sin conexión con el servidor");
  expect([await offline.isVisible(), streams.length]).toEqual([false, 1]);

  streams[0]?.unpipe();
  await gm.api.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: prose("¿Sigues ahí?") });
  await clock.fastForward(45_000);
  await expect(offline).toBeVisible();
  await expect(player.card("Narración")).toContainText("¿Sigues ahí?");
  await expect(offline).toBeHidden();
  network.close();
});

test("a page whose texts fail to load shows no key, and a language changes whole or not at all", async ({
  site,
  people,
}) => {
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const { page } = gm;
  let failing = true;
  site.faults.excuse(/ERR_FAILED/);
  await page.route("**/assets/*.js", (route) => {
    const script = readFileSync(join(WEB_ROOT, new URL(route.request().url()).pathname), "utf8");
    return failing && /Tu cuenta|Your account/.test(script) ? route.abort() : route.continue();
  });

  await page.goto("/account");
  await expect(page.locator("body")).toHaveText(/^\s*No hay conexión con el servidor\.\s*Volver a intentarlo\s*$/);
  failing = false;
  await gm.tap("Volver a intentarlo");
  await expect(page.getByRole("heading", { name: "Tu cuenta" })).toBeVisible();

  failing = true;
  await gm.field("English").click();
  await expect(page.getByRole("alert")).toContainText("No hay conexión.");
  await expect(page.getByRole("heading", { name: "Tu cuenta" })).toBeVisible();
  failing = false;
  await gm.field("English").click();
  await expect(page.getByRole("heading", { name: "Your account" })).toBeVisible();
});
