import { expect } from "@playwright/test";
import { ability, EVERY_KIND } from "../../src/server/library/testkit/entries.ts";
import { auditEnlarged } from "./testkit/audit.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

test("a GM fills her library from the home page, and her player finds only what she shows", async ({ people }) => {
  const [gm, one] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  await gm.goHome();
  await gm.link("Biblioteca").click();
  await expect(gm.main).toContainText("La biblioteca está vacía");

  await gm.tap("Nueva entrada");
  await gm.tap("Dispositivo", gm.drawer);
  await gm.fill({ Nombre: "Brújula loca", Nivel: "1d6+2", "Qué hace": "Señala lo que más temes." }, gm.drawer);
  await gm.confirm("Guardar");
  await expect(gm.card("Brújula loca")).toContainText(/nivel 1d6\+2.*solo para el DJ/);

  await gm.tap("Nueva entrada");
  await gm.tap("Tabla", gm.drawer);
  await gm.fill({ Nombre: "Hallazgos" }, gm.drawer);
  await gm.tap("De la biblioteca", gm.drawer);
  await gm.tap("Elegir", gm.drawer);
  await gm.tap("Añadir 1 entrada");
  await expect(gm.field("Su nombre en la biblioteca")).toHaveValue("Brújula loca");
  await gm.confirm("Guardar");
  await expect(gm.card("Hallazgos")).toContainText("1 fila");

  const swimmer = ability("Nadadora", "You are trained in swimming. Enabler.", 0);
  for (const entry of [swimmer, ...EVERY_KIND]) await gm.api.post("/library/add", { entry });
  await gm.open("Biblioteca");
  await gm.field("Clase").selectOption({ label: "Capacidades (2)" });
  await gm.tap(/swimming/, gm.card("Nadadora"));
  await auditEnlarged(gm, "the library", "Nadadora");
  await gm.tap("Aceptar 1 efecto");
  await expect(gm.card("Nadadora")).not.toContainText("Su texto sugiere");
  await gm.tap("Opciones: Chispazo");
  await gm.pick("Editar");
  await gm.fill({ Coste: 3 }, gm.drawer);
  await gm.confirm("Guardar");
  await expect(gm.card("Chispazo")).toContainText("3 de Intelecto");

  await one.open("Biblioteca");
  await expect(one.main).toContainText("6 entradas");
  await one.fill({ "Buscar en la biblioteca": "ARPON" });
  await expect(one.main.getByRole("article")).toHaveText([/^Arpón/]);
  await one.findsNoTraceOf("Brújula loca", "Cangrejo", "Hallazgos", "Dispositivos");

  await gm.tap("Con todas");
  await expect(gm.drawer).toContainText("2 entradas tuyas");
  await gm.pick("Borrar");
  await gm.tap("Borrar", gm.drawer);
  await expect(gm.drawer).toContainText("Hecho con 2 entradas.");
  await gm.confirm("Listo");
  await expect(gm.main).toContainText("10 entradas");
});

test("a creature goes from the library into a game and a fight, and an NPC back to the library", async ({ people }) => {
  const [gm, one] = [await people.gm("Dueña"), await people.player("Uno")];
  await seedGame(gm);
  await seedPlayer(gm, one, BREZNA);
  for (const entry of EVERY_KIND) await gm.api.post("/library/add", { entry });

  await gm.open("PNJ y objetos");
  await gm.tap("Nuevo PNJ u objeto");
  await gm.tap("De la biblioteca", gm.drawer);
  await gm.tap("Elegir", gm.drawer);
  await expect(gm.field("Salud")).toHaveValue("9");
  await gm.fill({ Salud: 20 });
  await gm.confirm("Crear");
  await gm.link("Cangrejo de vidrio").click();
  await gm.tap("Guardar en la biblioteca: Cangrejo de vidrio");
  await gm.site.faults.expecting(/409/, async () => {
    await gm.tap("Guardar", gm.drawer);
    await expect(gm.drawer).toContainText("ya tiene una entrada distinta");
  });
  await gm.tap("Sustituir la que ya hay");
  await gm.confirm("Listo");

  await gm.open("El muelle");
  await gm.tap("Más herramientas del DJ");
  await gm.pick("Empezar un combate");
  await gm.tap("De la biblioteca", gm.drawer);
  await gm.tap("Elegir", gm.drawer);
  await gm.tap("Añadir 1 entrada");
  await expect(gm.field("Nombre")).toHaveValue("Cangrejo de vidrio");
  await expect(gm.field("Salud")).toHaveValue("20");
});
