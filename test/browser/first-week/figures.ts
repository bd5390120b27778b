import { expect, type Locator } from "@playwright/test";
import type { Gm } from "../testkit/gm.ts";

/** Might, Speed, Intellect and XP. */
export type Figures = readonly [number, number, number, number];

export async function showsFigures(card: Locator, [might, speed, intellect, xp]: Figures): Promise<void> {
  await expect(card).toContainText(
    new RegExp(`Vigor\\s*${might}/.*Velocidad\\s*${speed}/.*Intelecto\\s*${intellect}/`),
  );
  await expect(card).toContainText(new RegExp(`(?<!\\d)${xp} PX`));
}

/** Reads a character's figures off the GM's desk, for a player who is not there to look. */
export async function deskShows(gm: Gm, name: string, figures: Figures): Promise<void> {
  await gm.tap(/^La mesa/);
  await showsFigures(gm.drawer.getByRole("group", { name }), figures);
  await gm.confirm("Cerrar");
}
