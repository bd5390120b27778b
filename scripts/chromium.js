import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The executable that a setting names, or else the first of these names on the PATH.
 * @param {string} setting
 * @param {string[]} names
 * @returns {string}
 */
export function findProgram(setting, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] || paths.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${setting} to its executable.`);
  return found;
}

/** How the browser tests and the screenshots start the system's Chromium, so that Playwright downloads none. */
export const launchOptions = {
  executablePath: findProgram("CHROMIUM", "chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};
