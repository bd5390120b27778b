import { expect } from "@playwright/test";
import { item, moduleFiles, zip } from "../../src/formats/packs/testkit/packs.ts";
import { audit } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { seedGame } from "./testkit/seed.ts";

test("a GM previews a module, adds it to her library, and drops another file", async ({ people }) => {
  const gm = await people.gm("Dueña");
  const { page, drawer } = gm;
  await seedGame(gm);
  await page.goto("/library");
  await gm.tap("Importar");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), gm.tap("Elegir archivos")]);
  await chooser.setFiles([
    { name: "salinas.zip", mimeType: "application/zip", buffer: zip(await moduleFiles()) },
    { name: "roto.json", mimeType: "application/json", buffer: Buffer.from('{"name') },
  ]);

  await expect(drawer.getByRole("region", { name: "Qué traen" })).toContainText("Capacidades2");
  await gm.unfold("Dañado o cortado");
  await gm.unfold("Vehículos");
  await expect(drawer.getByText("roto.json")).toBeVisible();
  await audit(gm, "the preview of an import", "Gabarra, en Bestias");
  await gm.tap("Añadir 5 entradas");
  await gm.confirm("Ver la biblioteca");
  await expect(gm.main).toContainText("Canica de niebla");

  await gm.tap("Importar");
  await expect(gm.button("Elegir archivos")).toBeVisible();
  const skill = item("s", "skill", "Nadar", { rating: "Trained" });
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "nadar.json"));
      return transfer;
    },
    JSON.stringify([skill, skill]),
  );
  await drawer.dispatchEvent("drop", { dataTransfer });
  await expect(drawer).toContainText("Una está repetida o ya la tienes");
  await gm.tap("Añadir 1 entrada");
  await gm.confirm("Ver la biblioteca");
  await expect(gm.main).toContainText("Nadar");
});
