import { expect, test } from "@playwright/test";
import type { Story } from "./story.ts";

/** It starts on day 310 of year 1, with no time pending. */
export function road({ gm, brezna }: Pick<Story, "gm" | "brezna">) {
  return test.step("45. Two days by road and two over rough ground end in the next year", async () => {
    await gm.open("Viaje y calendario");
    await gm.tap("Planear un viaje");
    await gm.field("Escena en la que se anota").selectOption({ label: "El muelle" });
    const leg = (number: number) => gm.drawer.getByRole("group", { name: `Tramo ${number}`, exact: true });
    await gm.fill({ Kilómetros: 64 }, leg(1));
    await gm.tap("Añadir un tramo");
    await gm.fill({ Kilómetros: 20 }, leg(2));
    await gm.field("Campo a través", leg(2)).check();
    await gm.field("Terreno", leg(2)).selectOption({ label: "Irregular" });
    await expect(leg(1)).toContainText("32 km al día, 4,8 km/h: 2 días");
    await expect(leg(2)).toContainText("10 km al día, 1,5 km/h: 2 días");
    await expect(gm.drawer).toContainText("4 días de viaje. Llegada: año 2, día 2,");
    await gm.confirm("Hacer el viaje");
    await expect(gm.main).toContainText("Año 2, día 2,");

    await brezna.open("El muelle");
    await expect(brezna.entries("Viaje: 4 días")).toContainText("20 km · Campo a través · Terreno irregular");
    await expect(brezna.page.getByRole("banner")).toContainText("Día 2,");
  });
}
