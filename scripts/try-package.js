// Installs Tirada outside the checkout, as its users do, and tries what they get.
// With no arguments it runs every trial; `npm run check:package -- tarball-24.0.0` runs one, on any release of Node.
// `--shard 1/2` and `--shard 2/2` each run half, and can run at the same time.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { tryLibrary, trySite } from "./try-installed.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COMMAND = "node_modules/.bin/tirada";

/** The lowest release of each line that `engines` admits, and both sides of Node-API 10. A bare line is its newest. */
const TRIALS = [
  ...["20.19.0", "22.12.0", "22.14.0", "23.0.0", "24.0.0", "25", "26.0.0", "26"].map((node) => `tarball-${node}`),
  ...["22.12.0", "24"].map((node) => `clone-${node}`),
  "git-24",
  "pnpm-20.19.0",
  ...["18", "20.18.3", "22.11.0"].map((node) => `refusal-${node}`),
];

/** @returns {string[]} */
function chosenTrials() {
  const options = { shard: { type: "string", default: "1/1" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [shard, shards] = values.shard.split("/").map(Number);
  const chosen = (positionals.length > 0 ? positionals : TRIALS).filter((_, index) => index % shards === shard - 1);
  if (chosen.length === 0) throw new Error(`No trial is in the shard ${values.shard}`);
  return chosen;
}

const scratch = mkdtempSync(join(tmpdir(), "tirada-package-"));

/** @param {string[]} args @param {string} cwd @param {NodeJS.ProcessEnv} [env] @returns {void} */
function npm([verb, ...args], cwd, env) {
  const quiet = ["--loglevel=error", "--no-audit", "--no-fund"];
  execFileSync("npm", [verb, ...quiet, ...args], { cwd, env, stdio: ["ignore", 2, 2] });
}

/** @param {string} folder @returns {string} */
function newProject(folder) {
  mkdirSync(folder);
  const scripts = { allowScripts: { "better-sqlite3": true }, pnpm: { onlyBuiltDependencies: ["better-sqlite3"] } };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module", ...scripts }));
  return folder;
}

/** @returns {string} */
function tarball() {
  const folder = join(scratch, "packed");
  if (!existsSync(folder)) npm(["pack", "--pack-destination", newProject(folder)], ROOT);
  return join(folder, readdirSync(folder).find((name) => name.endsWith(".tgz")) ?? "");
}

/** Git sees nothing newer. @returns {string} */
function lastCommit() {
  return execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();
}

/**
 * An environment in which `node`, for npm too, is that version, and addons compile against its headers.
 * @param {string} version @returns {NodeJS.ProcessEnv}
 */
function withNode(version) {
  // The package `node` only fetches this one, from an install script.
  const name = `node-${process.platform}-${process.arch}`;
  const folder = join(scratch, `node-${version}`);
  if (!existsSync(folder)) npm(["install", `${name}@${version}`], newProject(folder));
  const home = join(folder, "node_modules", name);
  // Optimising SQLite is most of the time that compiling takes, and proves nothing here.
  const quick = { CFLAGS: "-O0", CXXFLAGS: "-O0" };
  return { ...process.env, ...quick, PATH: join(home, "bin") + delimiter + process.env.PATH, npm_config_nodedir: home };
}

/** @param {string} project @param {NodeJS.ProcessEnv} env @returns {Promise<void>} */
async function tryInstalled(project, env) {
  await trySite(join(project, COMMAND), project, env);
  tryLibrary(project, env, join(ROOT, "node_modules/.bin/tsc"));
}

/** @type {Record<string, (folder: string, env: NodeJS.ProcessEnv) => Promise<void>>} */
const WAYS = {
  /** As docs/hosting.md says to: with Node-API 10, no script is needed. */
  async tarball(folder, env) {
    const napi = Number(execFileSync("node", ["-p", "process.versions.napi"], { env, encoding: "utf8" }));
    npm(["install", tarball(), `--ignore-scripts=${napi >= 10}`], newProject(folder), env);
    await tryInstalled(folder, env);
  },
  async git(folder, env) {
    npm(["install", `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${lastCommit()}`], newProject(folder), env);
    await tryInstalled(folder, env);
  },
  async pnpm(folder, env) {
    npm(["exec", "--yes", "--", "pnpm@10", "add", "--silent", tarball()], newProject(folder), env);
    await tryInstalled(folder, env);
  },
  async clone(folder, env) {
    execFileSync("git", ["clone", "--quiet", "--no-checkout", ROOT, folder]);
    execFileSync("git", ["checkout", "--quiet", lastCommit()], { cwd: folder });
    npm(["start", "--", "--help"], folder, env);
    await trySite(join(folder, "dist/cli/main.js"), folder, env);
  },
  async refusal(folder, env) {
    npm(["install", tarball(), "--ignore-scripts"], newProject(folder));
    const options = { cwd: folder, env: { PATH: env.PATH }, encoding: "utf8", timeout: 60_000 };
    const { status, stderr } = spawnSync(join(folder, COMMAND), ["serve", "--port", "0"], options);
    assert.equal(status, 1);
    assert.match(stderr, /^Tirada does not run on Node v/);
  },
};

try {
  for (const name of chosenTrials()) {
    const [way, node] = name.split("-");
    if (!Object.hasOwn(WAYS, way) || !node) throw new Error(`A trial is named as these are: ${TRIALS.join(", ")}`);
    const env = withNode(node);
    await WAYS[way](join(scratch, name), env);
    console.log(`${name} passed on Node ${execFileSync("node", ["--version"], { env, encoding: "utf8" }).trim()}`);
    rmSync(join(scratch, name), { recursive: true });
  }
} finally {
  rmSync(scratch, { recursive: true });
}
