import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @returns {string} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env.CHROMIUM || folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its executable or Chrome's.");
  return found;
}

/** How the browser tests and the screenshots start the system's Chromium, so that Playwright downloads none. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
