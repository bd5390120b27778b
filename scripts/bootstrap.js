// Lets `npm start` and `npm test` work on a fresh clone: installs and builds, each only when its inputs changed.
// It runs before anything is installed, so until then it may import only Node's own modules.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string} command @param {string} stamp @param {string[]} inputs @returns {void} */
function runIfChanged(command, stamp, inputs) {
  // Which SQLite addon is used, and how it is compiled, follow from these two.
  const hash = createHash("sha256").update(`${process.versions.modules} ${process.versions.napi}`);
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  console.error(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}

// npm's `prepare` step passes the flag. It runs within the install below too, and its stamp then spares a second build.
if (!process.argv.includes("--installed")) {
  // The only install script compiles the addon that src/server/db/addon.ts uses without Node-API 10.
  const scripts = Number(process.versions.napi) >= 10 ? " --ignore-scripts" : "";
  runIfChanged(`npm ci --include=dev${scripts}`, "node_modules/.tirada-installed", ["package-lock.json"]);
}

const { default: satisfies } = await import("semver/functions/satisfies.js");
const needed = JSON.parse(readFileSync("package.json", "utf8")).engines.node;
if (!satisfies(process.version, needed, { includePrerelease: true })) {
  console.error(`Tirada does not run on Node ${process.version}. Install Node ${needed}.`);
  console.error(`Tirada no funciona con Node ${process.version}. Instala Node ${needed}.`);
  process.exit(1);
}

runIfChanged("npm run build", "dist/.built", [
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.library.json",
  "vite.config.ts",
  "vite.command.config.ts",
  "scripts",
  "src",
]);
