import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { seedGame } from "./testkit/seed.ts";

test("a GM mutes a scene, connects Discord and sees that its webhook is gone", async ({ site, people }) => {
  let status = 200;
  const standIn = createServer((_, response) => response.writeHead(status).end()).unref();
  await new Promise<void>((resolve) => standIn.listen(0, "127.0.0.1", resolve));
  site.discordStandIn = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}`;
  await site.restart();
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  const { page } = gm;

  await gm.open("El muelle");
  await gm.tap("Lectura y avisos");
  await expect(page.getByRole("radio", { name: "Al momento" })).toBeChecked();
  await page.getByRole("radio", { name: "Nunca" }).click();
  await expect(page.getByText("Seguiremos avisándote cuando te toque")).toBeVisible();

  await page.goto(`${site.url}/games/${(await gm.api.view()).id}/settings`);
  await expect(page.getByRole("radio", { name: "Nunca" })).toBeChecked();
  await gm.fill({
    "Dirección del webhook": "https://discord.com/api/webhooks/100000000000000001/made-up_token-for-the-stand-in",
  });
  await gm.tap("Conectar el canal");
  await gm.tap("Enviar un mensaje de prueba");
  await expect(page.getByText("Último mensaje entregado")).toBeVisible();
  status = 404;
  await gm.tap("Enviar un mensaje de prueba");
  await expect(page.getByText("Discord ya no reconoce este webhook")).toBeVisible();
  standIn.close();
});
